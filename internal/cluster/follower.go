package cluster

import (
	"context"
	"errors"
	"time"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	minRetry = 500 * time.Millisecond
	// maxRetry bounds the time to notice a new CRD, a granted right or a server that is back.
	maxRetry = 10 * time.Second
	// watchGrace is how late the server may be in ending a watch.
	watchGrace = 5 * time.Second
)

var errVanished = errors.New("the API is gone although its objects were not deleted")

// follower keeps one cache current. It does the work of client-go's reflector,
// which hides what freshness depends on: why a watch ended, and whether it began.
type follower struct {
	client *Client
	cache  *cache
	inputs []*snapshot.Input
	logger log.Logger

	logged snapshot.Status
}

func (f *follower) run(ctx context.Context) {
	longest := min(maxRetry, f.cache.staleAfter/3)
	delay := minRetry
	for {
		began := time.Now()
		err := f.listAndWatch(ctx)
		if ctx.Err() != nil {
			return
		}
		f.record(err)
		if time.Since(began) > longest {
			delay = minRetry
		}
		if !sleep(ctx, wait.Jitter(delay, 0.2)) {
			return
		}
		delay = min(2*delay, longest)
	}
}

func (f *follower) record(err error) {
	if errors.Is(err, errNotServed) {
		if f.cache.markAbsent(f.inputs) {
			f.logChange(err)
			return
		}
		err = errVanished
	}
	f.cache.fail(err)
	// An expired version is routine, and the next list mends it.
	if !apierrors.IsResourceExpired(err) && !apierrors.IsGone(err) {
		f.logChange(err)
	}
}

// logChange logs a condition when it begins, not at every retry.
func (f *follower) logChange(err error) {
	status, _ := describe(f.cache.kind, err)
	if status == f.logged {
		return
	}
	f.logged = status
	switch status {
	case snapshot.Listed:
		_ = level.Info(f.logger).Log("msg", "Watching")
	case snapshot.NotServed:
		_ = level.Info(f.logger).Log("msg", "Not served; it will be watched once it is installed")
	default:
		_ = level.Warn(f.logger).Log("msg", "Cannot read; retrying", "err", rootCause(err))
	}
}

// listAndWatch returns when only a new list can tell the truth.
func (f *follower) listAndWatch(ctx context.Context) error {
	resource, err := f.client.discover(ctx, f.cache.kind)
	if err != nil {
		return err
	}
	objects := newStore(f.inputs)
	version, err := list(ctx, resource, objects)
	if err != nil {
		return err
	}
	f.cache.replace(objects)

	for {
		began := time.Now()
		err := f.watch(ctx, resource, &version)
		switch {
		case apierrors.IsTooManyRequests(err):
			f.record(err) // listing again would only add to the server's load
		case err != nil:
			return err
		}
		if !sleep(ctx, minRetry-time.Since(began)) {
			return ctx.Err()
		}
	}
}

// watch applies events from version on, and advances it. An idle watch delivers
// nothing and an open connection proves nothing, so the server is asked to end
// it well before the objects would count as stale.
func (f *follower) watch(ctx context.Context, resource dynamic.ResourceInterface, version *string) error {
	duration := (f.cache.staleAfter / 3).Truncate(time.Second)
	ctx, cancel := context.WithTimeout(ctx, duration+watchGrace)
	defer cancel()
	events, err := resource.Watch(ctx, metav1.ListOptions{
		ResourceVersion: *version, AllowWatchBookmarks: true, TimeoutSeconds: new(int64(duration.Seconds())),
	})
	if err != nil {
		return err
	}
	defer events.Stop()
	f.logChange(nil)

	for event := range events.ResultChan() {
		raw, ok := event.Object.(*runtime.Unknown)
		if ctx.Err() != nil {
			break
		}
		if !ok || event.Type == watch.Error {
			return apierrors.FromObject(event.Object)
		}
		if reached := f.apply(event.Type, raw.Raw); reached != "" {
			*version = reached
		}
		eventBuffers.give(raw.Raw)
	}
	if ctx.Err() != nil {
		return errSilent
	}
	return nil
}

func (f *follower) apply(event watch.EventType, data []byte) (resourceVersion string) {
	var meta object.Meta
	switch event {
	case watch.Added, watch.Modified:
		f.cache.update(func(objects store) { meta = objects.put(data) })
	case watch.Deleted:
		meta = object.Salvage(data).Meta
		f.cache.update(func(objects store) { objects.remove(meta.Key) })
	default:
		meta = object.Salvage(data).Meta
		f.cache.update(nil)
	}
	return meta.ResourceVersion
}

// sleep reports whether ctx outlived it.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
