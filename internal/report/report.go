// Package report is the result of an evaluation, as every output reads it.
package report

import (
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Report is what all checks say at one time. Its results are never changed.
type Report struct {
	At      time.Time
	Results []*Result
	Samples []check.Sample
	// Capped counts, for each gauge that has reached its cap, the values that have no series.
	Capped map[*check.Gauge]int
	// Notes are about the input as a whole, such as a file that was skipped.
	Notes []string
	// FaultyAnnotations counts the objects with an annotation for fleetdrift that cannot be understood.
	FaultyAnnotations int

	// Losses say which files could not be read, whether or not any check is known to lack their objects.
	Losses []string
	// Fleet is the table of managed clusters. It is nil if no collector reads them.
	Fleet *snapshot.Table
	// Tell gathers what the collectors know of one cluster.
	Tell func(cluster string) check.Story

	// These are worked out when they are first needed, which for most reports is never.
	explanations func() explanations
	incidents    func() []*Incident
}

// New returns the report of some results.
func New(at time.Time, results []*Result, causes []check.Cause) *Report {
	audible := picker(results, func(g *Group) bool { return g.silencedBy == nil })
	r := &Report{At: at, Results: results, Capped: map[*check.Gauge]int{}}
	r.explanations = sync.OnceValue(func() explanations { return explain(causes, audible, audible) })
	r.incidents = sync.OnceValue(func() []*Incident { return r.gather(Filter{}) })
	return r
}

// Result is what one check says.
type Result struct {
	Check  *check.Check
	State  check.State
	Detail string

	// Examined counts the subjects that the check looked at, and Judged those on which it came to a verdict.
	Examined, Judged int
	// Failing counts the judged subjects that have a warning or critical finding that is not pending.
	Failing int
	// Unjudged counts the subjects that might be failing, malformed ones included.
	Unjudged int
	// Groups are ordered by subject, reason and labels. None is empty.
	Groups []*Group
	// Silenced has the ignored findings, in the same order.
	Silenced []*Group
	// Replaced has the generic findings that gave way to better ones.
	Replaced []*Group
	// Doubts has the subjects that may have further findings.
	Doubts []check.Unjudged
}

// Count is the number of the check's findings.
func (r *Result) Count() int { return Count(r.Groups) }

// Ignored is the number of findings that were silenced, and so are not in Groups.
func (r *Result) Ignored() int { return Count(r.Silenced) }

// Impaired reports whether the check may have missed something.
func (r *Result) Impaired() bool { return r.State == check.Blind || r.State == check.Partial }

// Count is the number of findings in some groups.
func Count(groups []*Group) (findings int) {
	for _, g := range groups {
		findings += g.Count
	}
	return findings
}

// FailingSubjects are those with a warning or critical finding that is not pending.
func FailingSubjects(groups []*Group) map[*object.Object]bool {
	failing := map[*object.Object]bool{}
	for _, g := range groups {
		if g.Severity >= check.Warning && g.Standing > 0 {
			failing[g.Subject] = true
		}
	}
	return failing
}

// Verdict is what a report amounts to. Its value is the exit status of `check`.
type Verdict int

// The verdicts.
const (
	Clean     Verdict = 0
	Failing   Verdict = 1
	CannotSay Verdict = 3
)

// Verdict judges by those of some findings that have at least this severity and stand, and by the checks that could give more.
func (r *Report) Verdict(counted iter.Seq[*Group], failOn check.Severity) Verdict {
	for g := range counted {
		if g.Severity >= failOn && g.Standing > 0 && g.silencedBy == nil {
			return Failing
		}
	}
	couldFail := func(reason *check.Reason) bool { return reason.Severity >= failOn }
	for _, result := range r.Results {
		if result.Impaired() && slices.ContainsFunc(result.Check.Reasons, couldFail) {
			return CannotSay
		}
	}
	return Clean
}

// ExaminedAnything reports whether any check looked at any object.
func (r *Report) ExaminedAnything() bool {
	return slices.ContainsFunc(r.Results, func(result *Result) bool { return result.Examined > 0 })
}
