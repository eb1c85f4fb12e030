package cluster

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-kit/log"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// MinStaleAfter is the least that works: a watch lasts a third of it, in whole seconds.
const MinStaleAfter = 3 * time.Second

// Watcher keeps the objects of a changing set of inputs current.
type Watcher struct {
	client     *Client
	staleAfter time.Duration
	logger     log.Logger

	watches    map[object.Kind]*runningWatch
	lastInputs []*snapshot.Input
	lastTables snapshot.Tables
	// Until holdUntil, a kind whose need may grow is held back, which saves listing it twice. holding is set while one is.
	holdUntil time.Time
	holding   bool
	// caches is published for Health, so that a scrape never waits for Read.
	caches atomic.Pointer[[]*cache]
}

type runningWatch struct {
	need  snapshot.Need
	cache *cache
	stop  context.CancelFunc
	// writer lets a follower finish before the next one writes to the same cache.
	writer sync.Mutex
}

// Watch returns a watcher that follows nothing yet.
func (c *Client) Watch(staleAfter time.Duration, logger log.Logger) *Watcher {
	w := &Watcher{client: c, staleAfter: staleAfter, logger: logger, watches: map[object.Kind]*runningWatch{}, holdUntil: time.Now().Add(2 * time.Second)}
	w.caches.Store(new([]*cache))
	return w
}

// Read returns the objects as they are now, without waiting for any. From then
// on it watches those of the inputs that are in demand, until ctx ends. Only
// one goroutine may call it.
func (w *Watcher) Read(ctx context.Context, inputs []*snapshot.Input) (snapshot.Tables, error) {
	tables := w.tables()
	// What is needed follows from these two alone, and most looks find neither changed.
	if w.holding || !slices.Equal(inputs, w.lastInputs) || !maps.Equal(tables, w.lastTables) {
		w.lastInputs, w.lastTables = inputs, tables
		w.follow(ctx, snapshot.Needs(inputs, tables))
		tables = w.tables()
	}
	return tables, nil
}

// follow lists a kind again if its inputs changed. It stays readable meanwhile.
func (w *Watcher) follow(ctx context.Context, wanted map[object.Kind]snapshot.Need) {
	for kind, running := range w.watches {
		// What was fetched for other names would pass for proof that the new ones do not exist.
		if need, still := wanted[kind]; !still || !slices.Equal(need.Names, running.need.Names) {
			running.stop()
			delete(w.watches, kind)
		}
	}
	w.holding = false
	for kind, need := range wanted {
		running := w.watches[kind]
		switch {
		case running == nil && need.MayGrow && time.Now().Before(w.holdUntil):
			w.holding = true
			continue
		case running == nil:
			running = &runningWatch{cache: &cache{kind: kind, staleAfter: w.staleAfter}}
			w.watches[kind] = running
		case running.need.Equal(need):
			continue
		default:
			running.stop()
		}
		w.start(ctx, running, need)
	}
	caches := make([]*cache, 0, len(w.watches))
	for _, running := range w.watches {
		caches = append(caches, running.cache)
	}
	w.caches.Store(&caches)
}

func (w *Watcher) start(ctx context.Context, running *runningWatch, need snapshot.Need) {
	ctx, running.stop = context.WithCancel(ctx)
	running.need = need
	f := &follower{client: w.client, cache: running.cache, Need: need, logger: log.With(w.logger, "resource", running.cache.kind.String())}
	go func() {
		running.writer.Lock()
		defer running.writer.Unlock()
		f.run(ctx)
	}()
}

func (w *Watcher) tables() snapshot.Tables {
	tables := make(snapshot.Tables, len(w.lastInputs))
	for _, running := range w.watches {
		running.cache.addTables(running.need.Inputs, tables)
	}
	return tables
}

// Health returns the state of every watch.
func (w *Watcher) Health() (health []snapshot.Health) {
	for _, c := range *w.caches.Load() {
		health = append(health, c.health())
	}
	return health
}
