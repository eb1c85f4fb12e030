// Package report is the result of an evaluation, as every output reads it.
package report

import (
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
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

	// explanations is worked out when it is first needed, which for most reports is never.
	explanations func() explanations
}

// New returns the report of some results.
func New(at time.Time, results []*Result, causes []check.Cause) *Report {
	audible := picker(results, func(g *Group) bool { return g.silencedBy == nil })
	return &Report{
		At: at, Results: results, Capped: map[*check.Gauge]int{},
		explanations: sync.OnceValue(func() explanations { return explain(causes, audible, audible) }),
	}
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

// Filter picks findings. The zero Filter keeps all.
type Filter struct {
	Check string
	// Object is a subject's NAME or NAMESPACE/NAME, or a managed cluster.
	Object string
	// WithSilenced adds the silenced findings to a listing. They are never part of an incident.
	WithSilenced bool
}

// narrow returns the part of a group that the filter keeps, or nil.
func (filter Filter) narrow(g *Group) *Group {
	switch {
	case filter.Check != "" && filter.Check != g.Check.ID:
		return nil
	case filter.Object == "" || filter.Object == g.Subject.Name || filter.Object == g.Subject.Path():
		return g
	default:
		return g.only(filter.Object)
	}
}

// Groups yields the findings that the filter keeps, check by check.
func (r *Report) Groups(filter Filter) iter.Seq[*Group] {
	return func(yield func(*Group) bool) {
		for _, result := range r.Results {
			groups := result.Groups
			if filter.WithSilenced {
				groups = slices.Concat(groups, result.Silenced)
			}
			for _, g := range groups {
				if kept := filter.narrow(g); kept != nil && !yield(kept) {
					return
				}
			}
		}
	}
}

// ByUrgency returns the groups that the filter keeps, ordered by their worst findings.
func (r *Report) ByUrgency(filter Filter) []*Group {
	return slices.SortedStableFunc(r.Groups(filter), compareGroups)
}

func compareGroups(a, b *Group) int { return CompareUrgency(a.worst, b.worst) }

// Window returns up to size findings of some groups, from an offset on. Only the groups that it touches are expanded.
func Window(groups []*Group, offset, size int) (findings []Finding) {
	for _, g := range groups {
		if offset < g.Count && len(findings) < size {
			findings = append(findings, g.ByUrgency()[offset:min(g.Count, offset+size-len(findings))]...)
		}
		offset = max(0, offset-g.Count)
	}
	return findings
}

// Verdict is what a report amounts to. Its value is the exit status of `check`.
type Verdict int

// The verdicts.
const (
	Clean     Verdict = 0
	Failing   Verdict = 1
	CannotSay Verdict = 3
)

// Verdict judges by the findings of at least this severity that stand, or could.
func (r *Report) Verdict(failOn check.Severity) Verdict {
	for g := range r.Groups(Filter{}) {
		if g.Severity >= failOn && g.Standing > 0 {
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
