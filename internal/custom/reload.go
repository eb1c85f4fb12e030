package custom

import (
	"context"
	"os"
	"sync/atomic"
	"time"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
)

// pollPeriod is how often the files are compared. That sees a change however
// it is made, where a file watch would miss a ConfigMap's swap of symlinks.
const pollPeriod = 2 * time.Second

// Reloader keeps the last good set of checks.
type Reloader struct {
	loader  *Loader
	logger  log.Logger
	current atomic.Pointer[Set]
	failure atomic.Pointer[string]
}

// NewReloader starts from the set that the loader last returned.
func NewReloader(loader *Loader, logger log.Logger) *Reloader {
	r := &Reloader{loader: loader, logger: logger}
	r.current.Store(loader.set)
	return r
}

// Current returns the checks and rows that are to run now.
func (r *Reloader) Current() *Set { return r.current.Load() }

// Failed reports whether the files are bad at present.
func (r *Reloader) Failed() bool { return r.failure.Load() != nil }

// Run reloads on every signal, and when a file changes, until ctx ends.
func (r *Reloader) Run(ctx context.Context, signals <-chan os.Signal) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-signals:
			r.reload(true)
		case <-time.After(pollPeriod):
			r.reload(false)
		}
	}
}

func (r *Reloader) reload(askedFor bool) {
	set, err := r.loader.Load()
	if err != nil {
		if previous := r.failure.Swap(new(err.Error())); askedFor || previous == nil || *previous != err.Error() {
			_ = level.Error(r.logger).Log("msg", "Cannot reload checks; the earlier ones go on", "err", err)
		}
		return
	}
	changed := r.current.Swap(set) != set
	if previous := r.failure.Swap(nil); askedFor || changed || previous != nil {
		_ = level.Info(r.logger).Log("msg", "Reloaded checks", "count", len(set.Collectors)+len(set.Rows))
	}
}
