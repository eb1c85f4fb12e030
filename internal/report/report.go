// Package report is the result of an evaluation, as every output reads it.
package report

import (
	"iter"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Report is what all checks say at one time. It is never changed.
type Report struct {
	At      time.Time
	Results []*Result
	Samples []check.Sample
	// Notes are about the input as a whole, such as a file that was skipped.
	Notes []string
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
	// Ignored counts the findings that were silenced and are not in Findings.
	Ignored int
	// Findings are ordered by subject, reason and labels.
	Findings []Finding
}

// Finding is a check's finding, graded and dated.
type Finding struct {
	check.Finding

	Check *check.Check
	// FirstSeen is set by the exporter, when it is earlier than Since or Since is unknown.
	FirstSeen time.Time
	Severity  check.Severity
	// Alerts is false for a finding that is dashboard-only.
	Alerts bool
	// Pending marks a finding so young that a healthy controller may be passing through it.
	Pending bool
}

// Message hides the check's own, so that no output can print a credential that an object holds.
func (f *Finding) Message() string { return quote.Redact(f.Finding.Message()) }

// Start is the earliest time at which the finding is known to have stood, or zero.
func (f *Finding) Start() time.Time {
	if !f.FirstSeen.IsZero() {
		return f.FirstSeen
	}
	return f.Since.Time
}

// Age is how long the finding has stood. Clocks differ, so it is never negative.
func (f *Finding) Age(at time.Time) (age time.Duration, known bool) {
	if f.Start().IsZero() {
		return 0, false
	}
	return max(0, at.Sub(f.Start())), true
}

// Filter picks findings. The zero Filter keeps all.
type Filter struct {
	Check string
	// Object is a subject's NAME or NAMESPACE/NAME, or a target cluster.
	Object string
}

func (filter Filter) keeps(f *Finding) bool {
	if filter.Check != "" && filter.Check != f.Check.ID {
		return false
	}
	return filter.Object == "" || slices.Contains([]string{f.Subject.Name, f.Subject.Path(), f.TargetCluster()}, filter.Object)
}

// TargetCluster is the cluster that the finding names, if any.
func (f *Finding) TargetCluster() string { return f.Check.Label(&f.Finding, check.LabelTargetCluster) }

// Findings yields the findings that the filter keeps, check by check.
func (r *Report) Findings(filter Filter) iter.Seq[*Finding] {
	return func(yield func(*Finding) bool) {
		for _, result := range r.Results {
			for i := range result.Findings {
				if f := &result.Findings[i]; filter.keeps(f) && !yield(f) {
					return
				}
			}
		}
	}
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
	for f := range r.Findings(Filter{}) {
		if f.Severity >= failOn && !f.Pending {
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

// Impaired reports whether the check may have missed something.
func (r *Result) Impaired() bool { return r.State == check.Blind || r.State == check.Partial }
