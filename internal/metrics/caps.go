package metrics

import (
	"cmp"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// A scrape over an admin's sample limit fails whole, so without caps a
// fleet-wide outage would blind the exporter.
const (
	// MaxPerSubject applies to each reason, where findings differ by cluster or by item.
	MaxPerSubject = 10
	// MaxPerReason applies to each reason of each check, and within a generic check to each kind.
	MaxPerReason = 500
)

// digest is what a scrape needs of a result, worked out once.
type digest struct {
	exported        []report.Finding
	counts          map[grade]int
	clusters        map[*check.Reason]int
	subjectsDropped int
}

type grade struct {
	reason   *check.Reason
	severity check.Severity
}

func digestOf(result *report.Result) *digest {
	d := &digest{counts: map[grade]int{}}
	if result.Check.ByCluster {
		d.clusters = result.ClustersByReason()
	}
	for _, g := range result.Groups {
		d.counts[grade{g.Reason, g.Severity}] += g.Count
	}
	for _, groups := range sharingACap(result) {
		subjects := subjectsOf(groups)
		kept := min(len(subjects), MaxPerReason)
		for _, s := range subjects[kept:] {
			if wouldHaveItsOwnAlert(s.oldest) {
				d.subjectsDropped++
			}
		}
		d.exported = append(d.exported, fill(subjects[:kept])...)
	}
	return d
}

func wouldHaveItsOwnAlert(f report.Finding) bool {
	return f.AlertAfter > 0 && !f.Pending() &&
		slices.ContainsFunc(f.Check.Alerts, func(a *check.Alert) bool { return a.Covers(f.Reason) && a.TellsSubjectsApart() })
}

type capScope struct {
	reason *check.Reason
	kind   string
}

func sharingACap(result *report.Result) map[capScope][]*report.Group {
	byScope := map[capScope][]*report.Group{}
	for _, g := range result.Groups {
		scope := capScope{reason: g.Reason}
		if result.Check.Generic {
			scope.kind = g.Check.KindOf(&g.Fault)
		}
		byScope[scope] = append(byScope[scope], g)
	}
	return byScope
}

// subject is the findings of one reason on one object.
type subject struct {
	groups []*report.Group
	oldest report.Finding
	// exported are those of its findings that have a series.
	exported []report.Finding
}

// subjectsOf puts the subjects that can alert first, and among them the one that has waited longest.
func subjectsOf(groups []*report.Group) (subjects []*subject) {
	index := map[*object.Object]*subject{}
	for _, g := range groups {
		s := index[g.Subject]
		if s == nil {
			s = &subject{oldest: g.Worst()}
			index[g.Subject], subjects = s, append(subjects, s)
		}
		if s.groups = append(s.groups, g); report.CompareAge(g.Worst(), s.oldest) < 0 {
			s.oldest = g.Worst()
		}
	}
	slices.SortStableFunc(subjects, func(a, b *subject) int {
		return cmp.Or(cmp.Compare(b.oldest.Severity, a.oldest.Severity), report.CompareAge(a.oldest, b.oldest))
	})
	return subjects
}

// fill chooses the findings that get a series. Every subject's oldest comes
// first, because that one decides when its alert fires. The room that is left
// goes to clusters that have no series yet, and only then to the others.
func fill(subjects []*subject) (exported []report.Finding) {
	shown := map[string]bool{}
	export := func(s *subject, f report.Finding) {
		s.exported, exported, shown[f.Cluster()] = append(s.exported, f), append(exported, f), true
	}
	isNew := func(f report.Finding) bool { return !shown[f.Cluster()] }

	for _, s := range subjects {
		if f, found := s.next(isNew); found && report.CompareAge(f, s.oldest) <= 0 {
			export(s, f)
		} else {
			export(s, s.oldest)
		}
	}
	for _, eligible := range []func(report.Finding) bool{isNew, func(report.Finding) bool { return true }} {
		for waiting := slices.Clone(subjects); len(waiting) > 0 && len(exported) < MaxPerReason; {
			s := waiting[0]
			waiting = waiting[1:]
			if f, found := s.next(eligible); found {
				export(s, f)
				waiting = append(waiting, s)
			}
		}
	}
	return exported
}

// next returns the oldest eligible finding that the subject has not exported, if it may have another series.
func (s *subject) next(eligible func(report.Finding) bool) (best report.Finding, found bool) {
	if (s.oldest.Check.ByCluster || s.oldest.Reason.PerItem) && len(s.exported) >= MaxPerSubject {
		return best, false
	}
	for _, g := range s.groups {
		for f := range g.Findings() {
			if (!found || report.CompareAge(f, best) < 0) && eligible(f) && !slices.Contains(s.exported, f) {
				if best, found = f, true; report.CompareAge(f, s.oldest) <= 0 {
					return best, true
				}
			}
		}
	}
	return best, found
}
