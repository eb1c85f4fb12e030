// Package monitor keeps a report current, for the exporter to serve.
package monitor

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// lookPeriod is how often the monitor asks the source for its tables.
const lookPeriod = 250 * time.Millisecond

// Config is what a monitor runs on.
type Config struct {
	// Suite may return other checks from one call to the next.
	Suite  func() check.Suite
	Source snapshot.Source
	Ignore evaluate.Silences
	// Now is the time to judge at, which stands still for a must-gather.
	Now func() time.Time
	// Notes and Losses are added to every report.
	Notes, Losses []string
	Logger        log.Logger
	// OnReady, if it is set, is called when the monitor becomes Ready.
	OnReady func()
}

// Monitor evaluates in the background. Each collector runs in a goroutine and
// at a pace of its own, so a slow one delays no other. Reading never waits.
type Monitor struct {
	config    Config
	evaluator *evaluate.Evaluator
	published atomic.Pointer[state]
	ready     atomic.Bool
	finished  chan run

	// The rest belongs to the monitor's own goroutine.
	suite     check.Suite
	runs      map[slot]run
	running   map[slot]bool
	lastError string
}

// slot stays the same when a reload replaces a collector, whose last pass then stands until the new one has run.
type slot struct{ collector, firstCheck string }

func slotOf(c *check.Collector) slot { return slot{c.Name, c.Checks[0].ID} }

// Start makes the first report, in which a cluster has not synced yet, and
// goes on until ctx ends.
func Start(ctx context.Context, config Config) *Monitor {
	m := &Monitor{
		config: config, evaluator: evaluate.New(config.Ignore), finished: make(chan run),
		runs: map[slot]run{}, running: map[slot]bool{},
	}
	m.published.Store(&state{report: report.New(config.Now(), nil, nil)})
	for m.look(ctx); len(m.running) > 0 && ctx.Err() == nil; {
		m.await(ctx, nil)
	}
	go func() {
		ticker := time.NewTicker(lookPeriod)
		defer ticker.Stop()
		for ctx.Err() == nil {
			m.await(ctx, ticker.C)
		}
	}()
	return m
}

// Ready reports whether every kind has once been synced or found unreadable, and then judged.
func (m *Monitor) Ready() bool { return m.ready.Load() }

// await handles one event.
func (m *Monitor) await(ctx context.Context, ticks <-chan time.Time) {
	select {
	case <-ctx.Done():
	case <-ticks:
		m.look(ctx)
	case finished := <-m.finished:
		delete(m.running, slotOf(finished.collector))
		m.runs[slotOf(finished.collector)] = finished
		m.publish()
	}
}

// look starts the collectors whose last pass no longer holds.
func (m *Monitor) look(ctx context.Context) {
	suite := m.config.Suite()
	tables, err := m.config.Source.Read(ctx, suite.Inputs())
	if err != nil {
		// The last passes grow old, until Latest withdraws them.
		if ctx.Err() == nil && err.Error() != m.lastError {
			m.lastError = err.Error()
			_ = level.Error(m.config.Logger).Log("msg", "Cannot read the input", "err", err)
		}
		return
	}
	m.suite = suite
	maps.DeleteFunc(m.runs, func(held slot, _ run) bool {
		return !slices.ContainsFunc(suite.Collectors, func(c *check.Collector) bool { return slotOf(c) == held })
	})

	moment, settled := m.evaluator.Look(suite, tables, m.config.Now()), tables.Settled()
	for _, collector := range suite.Collectors {
		next := run{collector: collector, heldAt: time.Now(), settled: settled}
		switch last, ran := m.runs[slotOf(collector)]; {
		case m.running[slotOf(collector)]:
		case last.collector == collector && last.pass.Holds(moment):
			last.heldAt, last.settled = next.heldAt, next.settled
			m.runs[slotOf(collector)] = last
		case !ran || last.rested():
			m.running[slotOf(collector)] = true
			go m.run(ctx, next, moment)
		}
	}
	m.publish()
}

func (m *Monitor) run(ctx context.Context, r run, moment evaluate.Moment) {
	r.pass = m.evaluator.Run(r.collector, moment)
	r.ended = time.Now()
	r.took = r.ended.Sub(r.heldAt)
	select {
	case m.finished <- r:
	case <-ctx.Done():
	}
}

// publish keeps the report if no pass has changed, and with it whatever readers have worked out from it.
func (m *Monitor) publish() {
	before := m.published.Load()
	next := &state{suite: m.suite, report: before.report}
	settled := true
	for _, collector := range m.suite.Collectors {
		last, ran := m.runs[slotOf(collector)]
		if settled = settled && last.settled; ran {
			next.runs = append(next.runs, last)
		}
	}
	if !slices.EqualFunc(before.runs, next.runs, func(a, b run) bool { return a.pass == b.pass }) {
		next.report = m.assemble(next.suite, next.runs)
	}
	m.published.Store(next)

	switch {
	case m.Ready():
		logChanges(m.config.Logger, before.report, next.report)
	case settled:
		if m.ready.Store(true); m.config.OnReady != nil {
			m.config.OnReady()
		}
		_ = level.Info(m.config.Logger).Log("msg", "Ready", "summary", next.report.Headline(next.report.Incidents(report.Filter{})))
		logChanges(m.config.Logger, new(report.Report), next.report)
	}
}
