// Package evaluate runs a suite of checks on what a source has read.
package evaluate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Refresh is how often a collector runs although nothing changed, for the
// rules that depend on time.
const Refresh = 30 * time.Second

// figuresRefresh is how often a collector runs for figures that only its gauges read. No scrape comes more often.
const figuresRefresh = 5 * time.Second

// Evaluator runs collectors. Different ones may run at the same time.
type Evaluator struct {
	ignore Silences

	mu sync.Mutex
	// memories is by check id, so that ages outlive a reload. It is nil for a single run.
	memories map[string]*memory
	// measurers are those that remember, by the name of their collector.
	measurers map[string]check.Measurer
	// clusters is the table that clusterSilences was read from.
	clusters        *snapshot.Table
	clusterSilences map[string]annotation
}

// New returns an evaluator that remembers, from one pass to the next, when each finding began.
func New(ignore Silences) *Evaluator {
	return &Evaluator{ignore: ignore, memories: map[string]*memory{}, measurers: map[string]check.Measurer{}}
}

// Once returns the report of a single look, where only objects date findings.
func Once(suite check.Suite, tables snapshot.Tables, ignore Silences, now time.Time) *report.Report {
	return (&Evaluator{ignore: ignore, measurers: map[string]check.Measurer{}}).Evaluate(suite, tables, now)
}

// Evaluate runs every collector, one after the other.
func (e *Evaluator) Evaluate(suite check.Suite, tables snapshot.Tables, now time.Time) *report.Report {
	moment, passes := e.Look(suite, tables, now), make([]*Pass, len(suite.Collectors))
	for i, collector := range suite.Collectors {
		passes[i] = e.Run(collector, moment)
	}
	return Assemble(suite, passes, now)
}

// Moment is all that the findings depend on at one time.
type Moment struct {
	tables snapshot.Tables
	now    time.Time
	// known are the checks that an annotation may name.
	known []*check.Check
	// clusters may be nil. clusterSilences has the annotations of those that have any.
	clusters        *snapshot.Table
	clusterSilences map[string]annotation
}

// Look returns a moment to run collectors on, and forgets the checks that have left the suite.
func (e *Evaluator) Look(suite check.Suite, tables snapshot.Tables, now time.Time) Moment {
	e.mu.Lock()
	defer e.mu.Unlock()
	checks := suite.Checks()
	maps.DeleteFunc(e.memories, func(id string, _ *memory) bool {
		return !slices.ContainsFunc(checks, func(c *check.Check) bool { return c.ID == id })
	})
	if clusters := tables[suite.Clusters]; clusters != e.clusters {
		e.clusters, e.clusterSilences = clusters, silencesIn(clusters)
	}
	return Moment{tables, now, append(checks, suite.TurnedOff...), e.clusters, e.clusterSilences}
}

// Pass is one run of one collector. It is never changed.
type Pass struct {
	results           []*report.Result
	samples           check.Samples
	notes             []string
	faultyAnnotations map[string]error

	collector *check.Collector
	// moment has only the collector's own tables, so that it keeps no others alive.
	moment Moment
}

// Run runs a collector's checks and gauges.
func (e *Evaluator) Run(collector *check.Collector, moment Moment) *Pass {
	p, inputs := &Pass{collector: collector, moment: moment}, collector.Readable()
	p.moment.tables, p.moment.clusters = make(snapshot.Tables, len(inputs)), nil
	for _, in := range inputs {
		p.moment.tables[in] = moment.tables[in]
	}
	s := snapshot.New(moment.tables, inputs, moment.now)
	for _, c := range collector.Checks {
		p.results = append(p.results, e.judge(c, s, &silencer{c, e.ignore, moment.clusterSilences, moment.now, map[question]bool{}}))
	}
	read := append(slices.Collect(maps.Values(p.moment.tables)), moment.clusters)
	p.faultyAnnotations = faultyAnnotations(slices.DeleteFunc(read, func(t *snapshot.Table) bool { return t == nil }), moment.known)
	p.measure(collector, e.measurerOf(collector), s)
	return p
}

func (e *Evaluator) measurerOf(collector *check.Collector) check.Measurer {
	if collector.NewMeasure == nil {
		return collector.Measure
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.measurers[collector.Name] == nil {
		e.measurers[collector.Name] = collector.NewMeasure()
	}
	return e.measurers[collector.Name]
}

func (p *Pass) measure(collector *check.Collector, measure check.Measurer, s *snapshot.Snapshot) {
	defer func() {
		if cause := recover(); cause != nil {
			p.samples = check.Samples{}
			p.notes = append(p.notes, fmt.Sprintf("the %s gauges crashed, which is a bug in fleetdrift: %v", collector.Name, cause))
		}
	}()
	if collector.Notes != nil {
		p.notes = collector.Notes(s)
	}
	if measure != nil {
		measure(s, &p.samples)
	}
}

// Holds reports whether running the collector again at a moment would give the same.
func (p *Pass) Holds(moment Moment) bool {
	age := moment.now.Sub(p.moment.now).Abs()
	figuresAreDue := age >= figuresRefresh && p.collector != nil && p.collector.ReadsFigures
	for in, table := range p.moment.tables {
		if now := moment.tables[in]; now != table && (figuresAreDue || !now.SameButForFigures(table)) {
			return false
		}
	}
	return age < Refresh && maps.Equal(moment.clusterSilences, p.moment.clusterSilences)
}

// Withdrawn returns the pass with all its checks blind.
func (p *Pass) Withdrawn(why string) *Pass {
	blind := new(Pass)
	for _, result := range p.results {
		blind.results = append(blind.results, &report.Result{Check: result.Check, State: check.Blind, Detail: why})
	}
	return blind
}

// Assemble makes a report of the latest pass of each collector.
func Assemble(suite check.Suite, passes []*Pass, now time.Time) *report.Report {
	var results []*report.Result
	for _, p := range passes {
		results = append(results, p.results...)
	}
	r, faulty := report.New(now, report.GiveWay(results, suite.GiveWay), suite.Causes), map[string]error{}
	r.Samples, r.Tell = tally(r), func(cluster string) check.Story { return tell(passes, cluster) }
	for _, p := range passes {
		r.Samples, r.Notes = append(r.Samples, p.samples.List()...), append(r.Notes, p.notes...)
		r.Fleet = cmp.Or(p.moment.tables[suite.Clusters], r.Fleet)
		maps.Copy(r.Capped, p.samples.Capped())
		maps.Copy(faulty, p.faultyAnnotations)
	}
	r.FaultyAnnotations, r.Notes = len(faulty), append(r.Notes, notesOn(faulty)...)
	return r
}

// tally comes last, so that it counts neither silenced findings nor those that gave way.
func tally(r *report.Report) []check.Sample {
	var samples check.Samples
	for g := range r.Groups(report.Filter{}) {
		if g.Check.Tally == nil {
			continue
		}
		for f := range g.Findings() {
			g.Check.Tally(&g.Fault, f.Since(), r.At, &samples)
		}
	}
	return samples.List()
}

// tell reads the objects that each pass judged, so that a story agrees with its findings.
func tell(passes []*Pass, cluster string) (story check.Story) {
	for _, p := range passes {
		if p.collector != nil && p.collector.Tell != nil {
			p.collector.Tell(snapshot.New(p.moment.tables, p.collector.Readable(), p.moment.now), cluster, &story)
		}
	}
	slices.SortStableFunc(story.Objects, func(a, b check.StoryObject) int {
		return slices.Index(check.Chapters, a.Chapter) - slices.Index(check.Chapters, b.Chapter)
	})
	return story
}
