package check

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Collector is the checks and gauges of one subject area. It is evaluated as
// a unit whenever one of its inputs changes.
type Collector struct {
	Name string
	Help string
	// OffByDefault is for a collector that needs rights that people may not want to grant.
	OffByDefault bool
	// HubOnly is for a collector whose kinds exist only on an ACM hub.
	HubOnly bool
	// SkipHubKinds, if it is set, stops a collector that also runs elsewhere from reading such kinds.
	SkipHubKinds func()
	// WithRows, if it is set, returns a collector that has the same settings and also judges users' rows.
	WithRows func([]*Row) *Collector
	Settings []Setting

	Checks []*Check

	Gauges []*Gauge
	// Measure sets the gauges from inputs that the checks declare. It is
	// called whatever their status, and leaves out what it cannot know.
	Measure Measurer
	// ReadsFigures is for a collector whose gauges read those of a snapshot.Measurable.
	ReadsFigures bool
	// NewMeasure takes its place for gauges that remember earlier passes. Each evaluator calls it once.
	NewMeasure func() Measurer
	// Tell, if it is set, adds what the collector knows of a cluster to its story.
	Tell func(s *snapshot.Snapshot, cluster string, into *Story)
	// Notes, if it is set, tells the reader of a report what was left out on purpose.
	Notes func(*snapshot.Snapshot) []string
}

// Measurer sets a collector's gauges.
type Measurer func(*snapshot.Snapshot, *Samples)

// Inputs returns the inputs of the collector's checks, each once.
func (c *Collector) Inputs() []*snapshot.Input {
	var inputs []*snapshot.Input
	for _, check := range c.Checks {
		inputs = appendNew(inputs, check.Inputs())
	}
	return inputs
}

// Readable returns the inputs and the borrowed ones.
func (c *Collector) Readable() []*snapshot.Input {
	inputs := c.Inputs()
	for _, check := range c.Checks {
		inputs = appendNew(inputs, check.Borrowed)
	}
	return inputs
}

// Suite is everything that one fleetdrift process runs.
type Suite struct {
	Collectors []*Collector
	// TurnedOff are the checks that exist but do not run. A silence may still name them.
	TurnedOff []*Check
	// Clusters are the managed clusters. The ignore annotation of one silences the findings that concern it.
	Clusters *snapshot.Input
	// Causes say which findings explain which. Where several apply, the first wins.
	Causes []Cause
	// GiveWay are the causes whose effects are generic findings that a better one replaces.
	GiveWay []Cause
}

// Checks returns the checks of all collectors, in order.
func (s Suite) Checks() []*Check {
	var checks []*Check
	for _, c := range s.Collectors {
		checks = append(checks, c.Checks...)
	}
	return checks
}

// Inputs returns every input that the suite reads, each once.
func (s Suite) Inputs() []*snapshot.Input {
	var inputs []*snapshot.Input
	for _, c := range s.Collectors {
		inputs = appendNew(inputs, c.Inputs())
	}
	if s.Clusters != nil && slices.ContainsFunc(s.Checks(), func(c *Check) bool { return c.ByCluster && !c.Generic }) {
		inputs = appendNew(inputs, []*snapshot.Input{s.Clusters})
	}
	return inputs
}

func appendNew(inputs, more []*snapshot.Input) []*snapshot.Input {
	for _, in := range more {
		if !slices.Contains(inputs, in) {
			inputs = append(inputs, in)
		}
	}
	return inputs
}
