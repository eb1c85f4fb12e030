package report

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Stamp is a time in whole seconds, or 0 if it is unknown. A hub can have
// millions of findings, and a time.Time would be six times the size.
type Stamp uint32

// StampOf rounds a time down.
func StampOf(t time.Time) Stamp {
	return Stamp(min(max(t.Unix(), 0), math.MaxUint32))
}

// Time returns the zero time for an unknown Stamp.
func (s Stamp) Time() time.Time {
	if s == 0 {
		return time.Time{}
	}
	return time.Unix(int64(s), 0).UTC()
}

// Earlier returns the earlier of two stamps, or the one that is known.
func (s Stamp) Earlier(other Stamp) Stamp {
	if s == 0 || other != 0 && other < s {
		return other
	}
	return s
}

// Dates say when a finding began.
type Dates struct {
	// Since is from the objects' own timestamps.
	Since Stamp
	// FirstSeen is when the exporter first found it. It is unknown to a single run.
	FirstSeen Stamp
	// NotBefore is when the exporter last judged the subject without finding it, if it ever did.
	NotBefore Stamp
}

// Group is the findings of one fault, graded and dated. It is never changed,
// and its findings exist as values only while they are being read.
type Group struct {
	check.Fault
	Check    *check.Check
	Severity check.Severity
	// AlertAfter is zero if the findings are dashboard-only.
	AlertAfter time.Duration
	// Count is the number of findings, and Standing that of those that are not pending.
	Count, Standing int

	clusters check.ClusterSet
	message  func(cluster uint) string
	// dates has an entry for each member of clusters, in order.
	dates []Dates
	// shown are the members that are neither silenced nor filtered out.
	shown    *bitset.BitSet
	judgedAt Stamp
	worst    Finding
	// whole is the group of the result, from which a filter may have made this one.
	whole *Group
	// silencedBy is nil unless the findings are silenced.
	silencedBy func(cluster string) Silence
}

// NewGroup takes the dates of all of a spread's findings.
func NewGroup(c *check.Check, spread check.Spread, dates []Dates, now time.Time) *Group {
	g := Group{Fault: spread.Fault, Check: c, clusters: spread.Clusters, message: spread.Message, dates: dates, judgedAt: StampOf(now)}
	g.Severity, g.AlertAfter = c.Grade(&g.Fault)
	return g.part(spread.Clusters.Members)
}

// Silence is what an annotation says about itself, as it is written. Either part may be empty.
type Silence struct {
	Reason string `json:"reason,omitzero"`
	Until  string `json:"until,omitzero"`
}

// Split sets the findings on some clusters apart as silenced.
func (g *Group) Split(clusters *bitset.BitSet, by func(cluster string) Silence) (audible, silenced *Group) {
	audible, silenced = g.part(g.shown.Difference(clusters)), g.part(clusters)
	silenced.silencedBy = by
	return audible, silenced
}

func (g *Group) part(shown *bitset.BitSet) *Group {
	part := g.showing(shown)
	part.whole = part
	return part
}

func (g Group) showing(shown *bitset.BitSet) *Group {
	g.shown, g.Count, g.Standing = shown, 0, 0
	for f := range g.Findings() {
		if g.Count == 0 || compareWithinGroup(f, g.worst) < 0 {
			g.worst = f
		}
		if g.Count++; !f.Pending() {
			g.Standing++
		}
	}
	return &g
}

// Findings yields the findings in the order of their clusters.
func (g *Group) Findings() iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		rank, showsAll := 0, g.shown == g.clusters.Members
		for cluster := range g.clusters.Members.EachSet() {
			if (showsAll || g.shown.Test(cluster)) && !yield(Finding{g, cluster, g.dates[rank]}) {
				return
			}
			rank++
		}
	}
}

// Next is the first thing for on-call to do.
func (g *Group) Next() string { return g.Check.Remedy(&g.Fault) }

// Worst returns the first of ByUrgency. The group must not be empty.
func (g *Group) Worst() Finding { return g.worst }

// ByUrgency returns the findings, standing before pending and oldest first.
func (g *Group) ByUrgency() []Finding {
	findings := slices.AppendSeq(make([]Finding, 0, g.Count), g.Findings())
	slices.SortStableFunc(findings, compareWithinGroup)
	return findings
}

// On returns the finding that concerns a cluster.
func (g *Group) On(name string) (Finding, bool) {
	cluster, found := g.clusters.Find(name)
	if !found || !g.shown.Test(cluster) {
		return Finding{}, false
	}
	return Finding{g, cluster, g.dates[g.clusters.Members.Rank(cluster)-1]}, true
}
