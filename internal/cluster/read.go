package cluster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Read lists every kind once. A kind that fails gives an unreadable table;
// only a server that answers for none is an error.
func (c *Client) Read(ctx context.Context, inputs []*snapshot.Input) (snapshot.Tables, error) {
	tables := snapshot.Tables{}
	for {
		// The inputs of one kind are read together, so that they agree.
		due := snapshot.Needs(inputs, tables)
		maps.DeleteFunc(due, func(_ object.Kind, need snapshot.Need) bool {
			return need.MayGrow || !slices.ContainsFunc(need.Inputs, func(in *snapshot.Input) bool { return tables[in] == nil })
		})
		if len(due) == 0 {
			return tables, nil
		}
		first := len(tables) == 0
		if failures := c.readKinds(ctx, due, tables); first && len(failures) == len(due) {
			return nil, fmt.Errorf("cannot read the cluster at %s: %w", c.host, rootCause(failures[0]))
		}
	}
}

// readKinds fills in tables, and returns the errors that are no answer at all.
func (c *Client) readKinds(ctx context.Context, kinds map[object.Kind]snapshot.Need, tables snapshot.Tables) (failures []error) {
	var (
		group sync.WaitGroup
		mu    sync.Mutex
	)
	for kind, need := range kinds {
		group.Go(func() {
			objects, err := c.readKind(ctx, kind, need)
			status, detail := describe(kind, err)

			mu.Lock()
			defer mu.Unlock()
			for _, in := range need.Inputs {
				tables[in] = objects.table(in, status, detail)
			}
			if status == snapshot.Stale {
				failures = append(failures, err)
			}
		})
	}
	group.Wait()
	return failures
}

func (c *Client) readKind(ctx context.Context, kind object.Kind, need snapshot.Need) (objects store, err error) {
	if need.Names != nil {
		objects, _, err = c.getAll(ctx, kind, need)
		return objects, err
	}
	at, err := c.discover(ctx, kind)
	if err == nil {
		objects, _, err = listAll(ctx, at, need.Inputs)
	}
	return objects, err
}

// describe turns the result of reading a kind into the status of its tables.
func describe(kind object.Kind, err error) (status snapshot.Status, detail string) {
	switch {
	case err == nil:
		return snapshot.Listed, ""
	case errors.Is(err, errNotInstalled):
		return snapshot.NotServed, kind.String() + " is not served"
	case apierrors.IsForbidden(err) && errors.Is(err, errGetFailed):
		return snapshot.Forbidden, kind.String() + " is forbidden: grant get on it"
	case apierrors.IsForbidden(err):
		return snapshot.Forbidden, kind.String() + " is forbidden: grant list and watch on it"
	default:
		return snapshot.Stale, fmt.Sprintf("%s cannot be read: %v", kind, rootCause(err))
	}
}

// rootCause drops the URL, which is long and differs at every attempt.
func rootCause(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
