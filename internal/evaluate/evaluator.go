// Package evaluate runs a suite of checks on what a source has read.
package evaluate

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Refresh is how often a collector runs although nothing changed, for the
// rules that depend on time.
const Refresh = 30 * time.Second

// Evaluator makes reports. It is not safe for concurrent use.
type Evaluator struct {
	ignore Silences
	// memories is by check id, so that ages outlive a reload. It is nil for a one-shot run.
	memories map[string]memory
	passes   map[*check.Collector]*pass
}

// pass is the latest run of one collector.
type pass struct {
	at      time.Time
	tables  snapshot.Tables
	results []*report.Result
	samples []check.Sample
	notes   []string
}

// New returns an evaluator that remembers, from one report to the next, when
// each finding began.
func New(ignore Silences) *Evaluator {
	return &Evaluator{ignore: ignore, memories: map[string]memory{}}
}

// Once returns the report of a single look, where only objects date findings.
func Once(suite check.Suite, tables snapshot.Tables, ignore Silences, now time.Time) *report.Report {
	result, _ := (&Evaluator{ignore: ignore}).Evaluate(suite, tables, now)
	return result
}

// Evaluate runs the collectors whose inputs changed or whose results are due
// for a refresh, and says whether there were any.
func (e *Evaluator) Evaluate(suite check.Suite, tables snapshot.Tables, now time.Time) (_ *report.Report, ran bool) {
	result := &report.Report{At: now}
	passes := make(map[*check.Collector]*pass, len(suite.Collectors))
	for _, collector := range suite.Collectors {
		inputs := suite.InputsOf(collector)
		latest := e.passes[collector]
		if !latest.current(inputs, tables, now) {
			latest, ran = e.run(collector, inputs, tables, suite.Clusters, now), true
		}
		passes[collector] = latest
		result.Results = append(result.Results, latest.results...)
		result.Samples = append(result.Samples, latest.samples...)
		result.Notes = append(result.Notes, latest.notes...)
	}
	ran = ran || len(passes) != len(e.passes)
	e.passes = passes
	if ran {
		e.forgetChecksNotIn(suite)
	}
	return result, ran
}

func (p *pass) current(inputs []*snapshot.Input, tables snapshot.Tables, now time.Time) bool {
	return p != nil && now.Sub(p.at).Abs() < Refresh &&
		!slices.ContainsFunc(inputs, func(in *snapshot.Input) bool { return p.tables[in] != tables[in] })
}

func (e *Evaluator) forgetChecksNotIn(suite check.Suite) {
	checks := suite.Checks()
	maps.DeleteFunc(e.memories, func(id string, _ memory) bool {
		return !slices.ContainsFunc(checks, func(c *check.Check) bool { return c.ID == id })
	})
}

func (e *Evaluator) run(collector *check.Collector, inputs []*snapshot.Input, tables snapshot.Tables, targets *snapshot.Input, now time.Time) *pass {
	p := &pass{at: now, tables: make(snapshot.Tables, len(inputs))}
	for _, in := range inputs {
		p.tables[in] = tables[in]
	}
	s := snapshot.New(tables, collector.Inputs(), now)
	silencer := newSilencer(e.ignore, tables[targets])
	for _, c := range collector.Checks {
		p.results = append(p.results, e.judge(c, s, silencer))
	}
	if collector.Notes != nil {
		p.notes = collector.Notes(s)
	}
	p.measure(collector, s)
	return p
}

func (p *pass) measure(collector *check.Collector, s *snapshot.Snapshot) {
	if collector.Measure == nil {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			p.notes = append(p.notes, fmt.Sprintf("the %s gauges crashed, which is a bug in fleetdrift: %v", collector.Name, cause))
		}
	}()
	var samples check.Samples
	collector.Measure(s, &samples)
	p.samples = samples.List()
}

func (e *Evaluator) judge(c *check.Check, s *snapshot.Snapshot, silencer *silencer) *report.Result {
	outcome := c.Judge(s)
	findings := distinct(c, outcome.Findings)
	if e.memories != nil && outcome.State != check.Blind {
		e.memories[c.ID] = e.memories[c.ID].date(findings, outcome.Unjudged, s.Now)
	}

	result := &report.Result{Check: c, State: outcome.State, Detail: outcome.Detail(), Examined: len(outcome.Examined)}
	result.Findings = slices.DeleteFunc(findings, func(f report.Finding) bool { return silencer.silences(c, &f.Finding) })
	result.Ignored = len(findings) - len(result.Findings)

	failing := map[*object.Object]bool{}
	for i := range result.Findings {
		f := &result.Findings[i]
		grade(f, s.Now)
		if f.Severity >= check.Warning && !f.Pending {
			failing[f.Subject] = true
		}
	}
	// A subject that is known to fail is judged, whatever else is unknown about it.
	unjudged := map[*object.Object]bool{}
	for _, u := range outcome.Unjudged {
		if c.IsSubject(u.Subject) && !failing[u.Subject] {
			unjudged[u.Subject] = true
		}
	}
	result.Failing, result.Unjudged = len(failing), len(unjudged)
	result.Judged = len(slices.DeleteFunc(outcome.Examined, func(subject *object.Object) bool { return unjudged[subject] }))
	return result
}

// distinct orders findings and keeps one of each label set.
func distinct(c *check.Check, raw []check.Finding) []report.Finding {
	findings := make([]report.Finding, len(raw))
	order := make([]*report.Finding, len(raw))
	for i, f := range raw {
		findings[i] = report.Finding{Finding: f, Check: c}
		order[i] = &findings[i]
	}
	slices.SortStableFunc(order, report.CompareIdentity)
	order = slices.CompactFunc(order, func(a, b *report.Finding) bool { return report.CompareIdentity(a, b) == 0 })
	sorted := make([]report.Finding, len(order))
	for i, f := range order {
		sorted[i] = *f
	}
	return sorted
}

func grade(f *report.Finding, now time.Time) {
	severity, alertAfter := f.Check.Grade(&f.Finding)
	age, known := f.Age(now)
	// A dump never heals, so the time since it was loaded is no evidence.
	if f.Subject.Origin != nil && f.Since.IsZero() {
		known = false
	}
	f.Severity, f.Alerts, f.Pending = severity, alertAfter > 0, known && age < alertAfter
}
