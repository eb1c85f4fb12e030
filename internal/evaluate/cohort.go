package evaluate

import (
	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// cohort is findings of one fault that were last reported in the same pass.
type cohort struct {
	clusters check.ClusterSet
	// dates has an entry for each member of clusters, in order.
	dates []report.Dates
}

// recall looks clusters up in the cohorts of one fault. Clusters come and go,
// so it goes by name. Both sides are in order, so it only ever moves forward.
type recall []cursor

type cursor struct {
	cohort
	// at is the next member, and dates[0] is its entry.
	at uint
	// passed collects the members that nobody asked for, if they are to be kept.
	passed *cohort
}

func newRecall(cohorts []cohort, keepUntaken bool) recall {
	r := make(recall, len(cohorts))
	for i, c := range cohorts {
		r[i].cohort = c
		r[i].at, _ = c.clusters.Members.NextSet(0)
		if keepUntaken {
			r[i].passed = &cohort{clusters: check.ClusterSet{Names: c.clusters.Names, Members: new(bitset.BitSet)}}
		}
	}
	return r
}

// take returns the dates of a cluster's finding. It has to be called in order of name.
func (r recall) take(name string) (_ report.Dates, known bool) {
	for i := range r {
		for c := &r[i]; len(c.dates) > 0; c.pass() {
			next := c.clusters.Names[c.at]
			if next == name {
				return c.advance(), true
			}
			if next > name {
				break
			}
		}
	}
	return report.Dates{}, false
}

// untaken returns what is left of the cohorts, if that was asked for.
func (r recall) untaken() (left []cohort) {
	for i := range r {
		c := &r[i]
		for c.passed != nil && len(c.dates) > 0 {
			c.pass()
		}
		if c.passed != nil && len(c.passed.dates) > 0 {
			left = append(left, *c.passed)
		}
	}
	return left
}

func (c *cursor) pass() {
	if c.passed != nil {
		c.passed.clusters.Members.Set(c.at)
		c.passed.dates = append(c.passed.dates, c.dates[0])
	}
	c.advance()
}

func (c *cursor) advance() (left report.Dates) {
	left, c.dates = c.dates[0], c.dates[1:]
	c.at, _ = c.clusters.Members.NextSet(c.at + 1)
	return left
}
