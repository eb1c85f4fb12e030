package cluster

import (
	"context"
	"slices"
	"sync"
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

	mu      sync.Mutex
	watches map[object.Kind]*runningWatch
}

type runningWatch struct {
	inputs []*snapshot.Input
	cache  *cache
	stop   func() // returns once the cache has no writer
}

// Watch returns a watcher that follows nothing yet.
func (c *Client) Watch(staleAfter time.Duration, logger log.Logger) *Watcher {
	return &Watcher{client: c, staleAfter: staleAfter, logger: logger, watches: map[object.Kind]*runningWatch{}}
}

// Read returns the objects as they are now, without waiting for any. From then
// on it watches those of the inputs that are in demand, until ctx ends.
func (w *Watcher) Read(ctx context.Context, inputs []*snapshot.Input) (snapshot.Tables, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.follow(ctx, snapshot.Demanded(inputs, w.tables()))
	return w.tables(), nil
}

// follow lists a kind again if its inputs changed. It stays readable meanwhile.
func (w *Watcher) follow(ctx context.Context, inputs []*snapshot.Input) {
	wanted := snapshot.ByKind(inputs)
	for kind, running := range w.watches {
		if wanted[kind] == nil {
			running.stop()
			delete(w.watches, kind)
		}
	}
	for kind, ofKind := range wanted {
		running := w.watches[kind]
		switch {
		case running == nil:
			running = &runningWatch{cache: &cache{kind: kind, staleAfter: w.staleAfter}}
			w.watches[kind] = running
		case slices.Equal(running.inputs, ofKind):
			continue
		default:
			running.stop()
		}
		running.inputs = ofKind
		running.stop = w.start(ctx, running.cache, ofKind)
	}
}

func (w *Watcher) start(ctx context.Context, into *cache, inputs []*snapshot.Input) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	f := &follower{client: w.client, cache: into, inputs: inputs, logger: log.With(w.logger, "resource", into.kind.String())}
	var running sync.WaitGroup
	running.Go(func() { f.run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (w *Watcher) tables() snapshot.Tables {
	tables := snapshot.Tables{}
	for _, running := range w.watches {
		running.cache.addTables(running.inputs, tables)
	}
	return tables
}

// Health returns the state of every watch.
func (w *Watcher) Health() []snapshot.Health {
	w.mu.Lock()
	defer w.mu.Unlock()
	health := make([]snapshot.Health, 0, len(w.watches))
	for _, running := range w.watches {
		health = append(health, running.cache.health())
	}
	return health
}
