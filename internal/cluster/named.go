package cluster

import (
	"context"
	"errors"
	"fmt"
	"path"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var errGetFailed = errors.New("an object could not be fetched by name")

// getAll fetches the objects that a need names. It reports whether all of them exist.
func (c *Client) getAll(ctx context.Context, kind object.Kind, need snapshot.Need) (objects store, complete bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	objects, complete = newStore(need.Inputs), true
	for _, key := range need.Names {
		if key.Name == "" || len(rest.IsValidPathSegmentName(key.Name)) > 0 {
			continue // The name is from another object, and nothing can have it.
		}
		result := c.rest.Get().AbsPath(path.Join(groupPath(kind.Group), kind.Version)).Namespace(key.Namespace).Resource(kind.Resource).Name(key.Name).Do(ctx)
		switch data, _ := result.Raw(); {
		case apierrors.IsNotFound(result.Error()):
			complete = false
		case result.Error() != nil:
			return nil, false, fmt.Errorf("%w: %w", errGetFailed, result.Error())
		default:
			objects.add(data)
		}
	}
	return objects, complete, nil
}

// fetchNamed keeps a cache of immutable objects. It asks again only while one is missing.
func (f *follower) fetchNamed(ctx context.Context) error {
	for complete := false; ctx.Err() == nil; sleep(ctx, f.interval()) {
		if complete {
			f.cache.confirm()
			continue
		}
		objects, all, err := f.client.getAll(ctx, f.cache.kind, f.Need)
		if err != nil {
			return err
		}
		complete = all
		f.cache.replace(objects)
		f.logChange()
	}
	return ctx.Err()
}
