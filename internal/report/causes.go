package report

import (
	"iter"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// explanations has, for each group of a result, the findings that may be its cause, best first.
type explanations map[*Group][]*suspects

// suspects are the groups that one cause picks on one object, worst first.
type suspects struct {
	groups      []*Group
	sameCluster bool
	// byCluster saves a search where there are many groups.
	byCluster map[string]*Group
}

func explain(results []*Result, causes []check.Cause) explanations {
	found := explanations{}
	for _, cause := range causes {
		byLink := suspectsOf(cause, results)
		for effect := range picked(cause.Explains, results) {
			links := []check.Link{{}}
			if cause.Join.Links != nil {
				links = cause.Join.Links(&effect.Fault)
			}
			for _, link := range links {
				if s := byLink[link]; s != nil {
					found[effect] = append(found[effect], s)
				}
			}
		}
	}
	return found
}

func picked(selector check.Selector, results []*Result) iter.Seq[*Group] {
	return func(yield func(*Group) bool) {
		for g := range (&Report{Results: results}).Groups(Filter{Check: selector.Check}) {
			if selector.Picks(g.Check, &g.Fault) && !yield(g) {
				return
			}
		}
	}
}

func suspectsOf(cause check.Cause, results []*Result) map[check.Link]*suspects {
	byLink := map[check.Link]*suspects{}
	for _, g := range slices.SortedStableFunc(picked(cause.Of, results), compareGroups) {
		var link check.Link
		if cause.Join.Links != nil {
			link = check.LinkTo(g.Subject)
		}
		if byLink[link] == nil {
			byLink[link] = &suspects{sameCluster: cause.Join.SameCluster}
		}
		byLink[link].groups = append(byLink[link].groups, g)
	}
	for _, s := range byLink {
		s.indexByCluster()
	}
	return byLink
}

func (s *suspects) indexByCluster() {
	const few = 8
	if !s.sameCluster || len(s.groups) <= few {
		return
	}
	s.byCluster = map[string]*Group{}
	for _, g := range slices.Backward(s.groups) {
		for f := range g.Findings() {
			s.byCluster[f.Cluster()] = g
		}
	}
}

func (s *suspects) causeOn(cluster string) (Finding, bool) {
	switch {
	case !s.sameCluster:
		return s.groups[0].worst, true
	case cluster == "":
	case s.byCluster == nil:
		for _, g := range s.groups {
			if cause, found := g.On(cluster); found {
				return cause, true
			}
		}
	case s.byCluster[cluster] != nil:
		return s.byCluster[cluster].On(cluster)
	}
	return Finding{}, false
}

// CauseOf returns the finding that explains another, if there is one.
func (r *Report) CauseOf(effect Finding) (Finding, bool) {
	for _, s := range r.explanations()[effect.whole] {
		if cause, found := s.causeOn(effect.Cluster()); found {
			return cause, true
		}
	}
	return Finding{}, false
}

// rootOf follows the causes of a finding to the first.
func (r *Report) rootOf(f Finding) Finding {
	for {
		cause, explained := r.CauseOf(f)
		if !explained {
			return f
		}
		f = cause
	}
}

// sharesOneRoot reports whether the findings of a group are sure to be in the same incident.
func (r *Report) sharesOneRoot(g *Group) bool {
	candidates := r.explanations()[g.whole]
	return len(candidates) == 0 || !candidates[0].sameCluster
}
