package report

import (
	"cmp"
	"slices"
	"strings"
)

// CompareIdentity is the stable order of one check's findings. Two that
// compare equal would be the same series.
func CompareIdentity(a, b *Finding) int {
	if order := a.Subject.Compare(b.Subject.Key); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(a.Reason.Name, b.Reason.Name), slices.Compare(a.Labels, b.Labels))
}

// CompareUrgency orders findings worst first: standing before pending, then
// by severity, then oldest first.
func CompareUrgency(a, b *Finding) int {
	if a.Pending != b.Pending {
		return lastIf(a.Pending)
	}
	return cmp.Or(cmp.Compare(b.Severity, a.Severity), CompareAge(a, b))
}

// CompareAge orders findings oldest first, and those of unknown age last.
func CompareAge(a, b *Finding) int {
	startA, startB := a.Start(), b.Start()
	if startA.IsZero() != startB.IsZero() {
		return lastIf(startA.IsZero())
	}
	return startA.Compare(startB)
}

func lastIf(last bool) int {
	if last {
		return 1
	}
	return -1
}

// ByUrgency returns the findings that the filter keeps, worst first.
func (r *Report) ByUrgency(filter Filter) []*Finding {
	findings := slices.Collect(r.Findings(filter))
	slices.SortStableFunc(findings, CompareUrgency)
	return findings
}
