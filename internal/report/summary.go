package report

import (
	"fmt"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Summary is the whole report in a sentence or two. It never calls a cluster
// clean on the strength of checks that saw nothing.
func (r *Report) Summary() string {
	var standing [check.Critical + 1]int
	var pending, ignored, impaired int
	for g := range r.Groups(Filter{}) {
		standing[g.Severity] += g.Standing
		pending += g.Count - g.Standing
	}
	for _, result := range r.Results {
		ignored += result.Ignored()
		if result.Impaired() {
			impaired++
		}
	}

	var counts []string
	count := func(n int, what string) {
		if n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, what))
		}
	}
	for _, severity := range []check.Severity{check.Critical, check.Warning, check.Info} {
		count(standing[severity], severity.String())
	}
	count(pending, "pending")
	count(ignored, "ignored")

	summary := "Findings: " + strings.Join(counts, ", ") + "."
	switch {
	case len(counts) > 0:
	case !r.ExaminedAnything():
		summary = "No object was examined."
	case impaired > 0:
		summary = "No findings in what could be judged."
	default:
		summary = "No findings."
	}
	if impaired > 0 {
		summary += fmt.Sprintf(" %d of %d checks could not see everything.", impaired, len(r.Results))
	}
	return summary
}

// AgeText is the age for a person, who should know when it is only a lower bound.
func (r *Report) AgeText(f Finding) string {
	switch {
	case f.provenStart() == 0:
		return "age unknown"
	case f.Since().IsZero():
		return "seen for " + check.FormatDuration(f.Age(r.At))
	default:
		return "for " + check.FormatDuration(f.Age(r.At))
	}
}
