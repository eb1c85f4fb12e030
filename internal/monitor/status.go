package monitor

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// After a pass, a collector rests for many times its length, so that churn
// costs little. The rest is short enough for a change to show soon, unless the
// collector would then take more than a fifth of a core.
const (
	restFactor      = 100
	usualRest       = 1250 * time.Millisecond
	leastRestFactor = 4
)

// stuckAfter is the age at which a pass is no longer believed.
const stuckAfter = 4 * evaluate.Refresh

// run is the latest pass of one collector. Its times are by the real clock.
type run struct {
	collector *check.Collector
	pass      *evaluate.Pass
	ended     time.Time
	took      time.Duration
	// heldAt is the last time at which the pass was known to match the source.
	heldAt time.Time
	// settled means that no kind was still syncing then.
	settled bool
}

func (r run) rested() bool {
	return time.Since(r.ended) >= max(min(restFactor*r.took, usualRest), min(leastRestFactor*r.took, evaluate.Refresh))
}

func (r run) stuck() bool { return time.Since(r.heldAt) > stuckAfter }

// state is what the monitor publishes. It is never changed.
type state struct {
	suite  check.Suite
	runs   []run
	report *report.Report
}

// Status is a report and how it came about.
type Status struct {
	*report.Report
	// CurrentAt is the last time at which all of the report was known to match the source.
	CurrentAt time.Time
	// Took is the length of each collector's last pass, by its name.
	Took map[string]time.Duration
}

// Latest returns the last report, with its findings aged to now.
func (m *Monitor) Latest() Status {
	s := m.published.Load()
	aged := *s.report
	if slices.ContainsFunc(s.runs, run.stuck) {
		aged = *m.assemble(s.suite, withdrawStuck(s.runs))
	}
	aged.At = m.config.Now()
	status := Status{Report: &aged, CurrentAt: time.Now(), Took: map[string]time.Duration{}}
	for _, r := range s.runs {
		if status.Took[r.collector.Name] += r.took; r.heldAt.Before(status.CurrentAt) {
			status.CurrentAt = r.heldAt
		}
	}
	return status
}

// withdrawStuck keeps old findings from going on ageing, and alerting.
func withdrawStuck(runs []run) []run {
	runs = slices.Clone(runs)
	for i, r := range runs {
		if r.stuck() {
			runs[i].pass = r.pass.Withdrawn("no evaluation has finished for over " + stuckAfter.String())
		}
	}
	return runs
}

func (m *Monitor) assemble(suite check.Suite, runs []run) *report.Report {
	passes := make([]*evaluate.Pass, len(runs))
	for i, r := range runs {
		passes[i] = r.pass
	}
	assembled := evaluate.Assemble(suite, passes, m.config.Now())
	assembled.Notes, assembled.Losses = slices.Concat(m.config.Notes, assembled.Notes), m.config.Losses
	return assembled
}
