// Package monitor keeps a report current, for the exporter to serve.
package monitor

import (
	"context"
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

// Between two looks at the source the monitor rests for many times the length
// of its last pass, so that churn costs little and a change still shows soon.
const (
	minRest    = 250 * time.Millisecond
	maxRest    = 1250 * time.Millisecond
	restFactor = 100
)

// stuckAfter is the age at which a pass is no longer believed.
const stuckAfter = 4 * evaluate.Refresh

// Config is what a monitor runs on.
type Config struct {
	// Suite may return other checks from one call to the next.
	Suite  func() check.Suite
	Source snapshot.Source
	Ignore evaluate.Silences
	// Now is the time to judge at, which stands still for a must-gather.
	Now func() time.Time
	// Notes are added to every report.
	Notes  []string
	Logger log.Logger
}

// Monitor evaluates in the background. Reading from it never waits.
type Monitor struct {
	config    Config
	evaluator *evaluate.Evaluator
	latest    atomic.Pointer[Pass]
	ready     atomic.Bool
	lastError string
}

// Pass is a report and how it came about.
type Pass struct {
	*report.Report
	// Ended is by the real clock.
	Ended time.Time
	Took  time.Duration
}

// Start makes the first report, in which a cluster has not synced yet, and
// goes on until ctx ends.
func Start(ctx context.Context, config Config) *Monitor {
	m := &Monitor{config: config, evaluator: evaluate.New(config.Ignore)}
	m.latest.Store(&Pass{Report: new(report.Report)})
	m.look(ctx)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(min(max(minRest, restFactor*m.latest.Load().Took), maxRest)):
				m.look(ctx)
			}
		}
	}()
	return m
}

// Latest returns the last pass, with its findings aged to now.
func (m *Monitor) Latest() Pass {
	pass := *m.latest.Load()
	aged := *pass.Report
	aged.At, pass.Report = m.config.Now(), &aged
	if time.Since(pass.Ended) > stuckAfter {
		aged.Results, aged.Samples = blinded(aged.Results), nil
	}
	return pass
}

// blinded withdraws old findings, which would otherwise go on ageing and alert.
func blinded(results []*report.Result) []*report.Result {
	blind := make([]*report.Result, len(results))
	for i, result := range results {
		blind[i] = &report.Result{Check: result.Check, State: check.Blind, Detail: "no evaluation has finished for over " + stuckAfter.String()}
	}
	return blind
}

// Ready reports whether every kind has once been synced or found unreadable.
func (m *Monitor) Ready() bool { return m.ready.Load() }

func (m *Monitor) look(ctx context.Context) {
	began, suite := time.Now(), m.config.Suite()
	tables, err := m.config.Source.Read(ctx, suite.Inputs())
	if err != nil {
		// The last pass grows old, until Latest withdraws it.
		if ctx.Err() == nil && err.Error() != m.lastError {
			m.lastError = err.Error()
			_ = level.Error(m.config.Logger).Log("msg", "Cannot read the input", "err", err)
		}
		return
	}
	result, ran := m.evaluator.Evaluate(suite, tables, m.config.Now())
	previous := m.latest.Load()
	if !ran && time.Since(previous.Ended) < evaluate.Refresh { // for a must-gather no pass ever falls due
		return
	}
	result.Notes = slices.Concat(m.config.Notes, result.Notes)
	m.latest.Store(&Pass{Report: result, Ended: time.Now(), Took: time.Since(began)})

	switch {
	case m.Ready():
		m.logChanges(previous.Report, result)
	case settled(tables):
		m.ready.Store(true)
		_ = level.Info(m.config.Logger).Log("msg", "Ready", "summary", result.Summary())
		m.logChanges(new(report.Report), result)
	}
}

func settled(tables snapshot.Tables) bool {
	for _, table := range tables {
		if table.Status == snapshot.Syncing {
			return false
		}
	}
	return true
}

func (m *Monitor) logChanges(before, after *report.Report) {
	impaired := map[string]check.State{}
	for _, result := range before.Results {
		if result.Impaired() {
			impaired[result.Check.ID] = result.State
		}
	}
	for _, result := range after.Results {
		switch was := impaired[result.Check.ID]; {
		case result.Impaired() && result.State != was:
			_ = level.Warn(m.config.Logger).Log("msg", "Check cannot see everything", "check", result.Check.ID, "state", result.State, "detail", result.Detail)
		case !result.Impaired() && was != "":
			_ = level.Info(m.config.Logger).Log("msg", "Check can see again", "check", result.Check.ID, "state", result.State)
		}
	}
	for _, note := range after.Notes {
		if !slices.Contains(before.Notes, note) {
			_ = level.Warn(m.config.Logger).Log("msg", note)
		}
	}
}
