package cluster

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	// minPause is the first pause after a failure. A watch that ends sooner than this has ended at once.
	minPause = 500 * time.Millisecond
	// maxInterval is the longest watch and the longest pause. It bounds the time
	// to notice a new CRD, a granted right, a restored etcd or a server that is back.
	maxInterval = 15 * time.Second
	// suspiciousLists is how many lists in a row, with no working watch between them, earn a warning.
	suspiciousLists = 4
)

var (
	errVanished = errors.New("the API is no longer served, although its objects were not deleted")
	errEmptied  = errors.New("its objects are gone, although no watch said so")
)

// follower keeps one cache current. It does the work of client-go's reflector,
// which hides what freshness depends on: why a watch ended, and whether it began.
type follower struct {
	client *Client
	cache  *cache
	snapshot.Need
	logger log.Logger

	// version is the resourceVersion that the cache has reached.
	version string
	// setbacks is forgotten whenever a watch proves that it works.
	setbacks setbacks
	logged   snapshot.Status
}

type setbacks struct {
	lists, failedWatches int
	pause                time.Duration
}

// interval leaves room for two failed attempts before the objects count as stale.
func (f *follower) interval() time.Duration {
	return min(maxInterval, f.cache.staleAfter/3).Truncate(time.Second)
}

func (f *follower) run(ctx context.Context) {
	follow := f.listAndWatch
	if f.Names != nil {
		follow = f.fetchNamed
	}
	for ctx.Err() == nil {
		f.backOff(ctx, follow(ctx))
	}
}

// listAndWatch returns when only a new list can tell the truth.
func (f *follower) listAndWatch(ctx context.Context) error {
	at, err := f.client.discover(ctx, f.cache.kind)
	if err != nil {
		return err
	}
	objects, version, err := listAll(ctx, at, f.Inputs)
	if err != nil {
		return err
	}
	f.version = version
	f.cache.replace(objects)
	if f.setbacks.lists++; f.setbacks.lists == suspiciousLists {
		_ = level.Warn(f.logger).Log("msg", "Watches do not work, so the kind is listed again and again")
	}

	for resuming := false; ctx.Err() == nil; {
		f.logChange()
		err := f.watch(ctx, at, resuming)
		if resuming = err != nil; !resuming {
			continue
		}
		if f.needsList(err) {
			return err
		}
		f.backOff(ctx, err)
	}
	return ctx.Err()
}

// needsList lets a watch resume after one failure, but not after two in a row.
func (f *follower) needsList(err error) bool {
	switch {
	case apierrors.IsTooManyRequests(err):
		return false // A list would only add to the server's load.
	case apierrors.IsResourceExpired(err), apierrors.IsGone(err), errors.Is(err, errWentBack), errors.Is(err, errEmptied):
		return true
	default:
		f.setbacks.failedWatches++
		return f.setbacks.failedWatches > 1
	}
}

// watch runs one watch, and returns nil if it proved that the cache is current.
func (f *follower) watch(ctx context.Context, at *endpoint, resuming bool) error {
	if resuming {
		if _, err := at.probe(ctx, f.version); err != nil {
			return err
		}
	}
	from, began := f.version, time.Now()
	err := at.watch(ctx, from, f.interval(), f.apply)
	switch lasted := time.Since(began); {
	case f.version != from:
		f.setbacks = setbacks{}
		sleep(ctx, minPause-lasted)
		return err
	case err != nil:
		return err
	case lasted < minPause:
		return errNoEvents
	default:
		return f.confirmQuiet(ctx, at)
	}
}

// confirmQuiet follows a watch that delivered nothing. Either nothing changed,
// or the changes do not arrive.
func (f *follower) confirmQuiet(ctx context.Context, at *endpoint) error {
	sample, err := at.probe(ctx, f.version)
	switch {
	case err != nil:
	case len(sample) > 0:
		err = at.deliversEvents(ctx, &sample[0])
	case f.cache.health().Objects > 0:
		err = errEmptied
	}
	if err == nil {
		f.setbacks = setbacks{}
		f.cache.confirm()
	}
	return err
}

func (f *follower) apply(event watch.EventType, data []byte) {
	var reached string
	switch event {
	case watch.Added, watch.Modified:
		for _, in := range f.Inputs {
			entry, version := decode(in, data) // This can be slow, so it is done before the cache is locked.
			f.cache.put(in, entry)
			reached = cmp.Or(reached, version)
		}
	case watch.Deleted:
		gone := object.Salvage(data)
		f.cache.remove(gone.Key)
		reached = gone.ResourceVersion
	default:
		reached = object.Salvage(data).ResourceVersion
	}
	if reached != "" && reached != f.version { // A bookmark that stands still proves nothing.
		f.version = reached
		f.cache.confirm()
	}
}

// backOff records why the cache could not be kept current, and waits longer each time.
func (f *follower) backOff(ctx context.Context, err error) {
	switch {
	case ctx.Err() != nil:
		return
	case errors.Is(err, errPresumedNotInstalled) && f.cache.health().Objects > 0:
		f.cache.fail(errVanished) // Deleting a CRD would have deleted its objects first.
	case errors.Is(err, errNotInstalled):
		f.cache.markAbsent(newStore(f.Inputs))
	default:
		_ = level.Debug(f.logger).Log("msg", "An attempt failed", "err", rootCause(err))
		f.cache.fail(err)
	}
	f.logChange()
	f.setbacks.pause = min(max(minPause, 2*f.setbacks.pause), f.interval())
	sleep(ctx, wait.Jitter(f.setbacks.pause, 0.2))
}

// logChange logs a status when it begins, and not at every retry.
func (f *follower) logChange() {
	status, detail := f.cache.describe()
	if status == f.logged {
		return
	}
	f.logged = status
	switch status {
	case snapshot.Listed:
		_ = level.Info(f.logger).Log("msg", "Watching")
	case snapshot.NotServed:
		_ = level.Info(f.logger).Log("msg", "Not installed; it will be watched once it is")
	default:
		_ = level.Warn(f.logger).Log("msg", "Cannot read; retrying", "err", detail)
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
