package report

import (
	"iter"
	"slices"
	"sync"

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

// explain joins the findings that the two functions give for a selector.
func explain(causes []check.Cause, candidates, effects func(check.Selector) iter.Seq[*Group]) explanations {
	found := explanations{}
	for _, cause := range causes {
		byLink := sync.OnceValue(func() map[check.Link]*suspects { return suspectsOf(cause.Join, candidates(cause.Of)) })
		for effect := range effects(cause.Explains) {
			for _, link := range cause.Join.Effect.From(&effect.Fault) {
				if s := byLink()[link]; s != nil {
					found[effect] = append(found[effect], s)
				}
			}
		}
	}
	return found
}

// picker returns a function that yields those of the results' groups that a selector picks and that keep accepts.
func picker(results []*Result, keep func(*Group) bool) func(check.Selector) iter.Seq[*Group] {
	return func(selector check.Selector) iter.Seq[*Group] {
		return func(yield func(*Group) bool) {
			for _, result := range results {
				if !slices.Contains(selector.Checks, result.Check.ID) {
					continue
				}
				for _, g := range slices.Concat(result.Groups, result.Silenced) {
					if keep(g) && selector.Picks(g.Check, &g.Fault) && !yield(g) {
						return
					}
				}
			}
		}
	}
}

func suspectsOf(join check.Join, candidates iter.Seq[*Group]) map[check.Link]*suspects {
	byLink := map[check.Link]*suspects{}
	for _, g := range slices.SortedStableFunc(candidates, compareGroups) {
		for _, link := range join.Cause.From(&g.Fault) {
			if byLink[link] == nil {
				byLink[link] = &suspects{sameCluster: join.SameCluster}
			}
			byLink[link].groups = append(byLink[link].groups, g)
		}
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

func (e explanations) causeOf(effect Finding) (Finding, bool) {
	for _, s := range e[effect.whole] {
		if cause, found := s.causeOn(effect.Cluster()); found {
			return cause, true
		}
	}
	return Finding{}, false
}

// CauseOf returns the finding that explains another, if there is one.
func (r *Report) CauseOf(effect Finding) (Finding, bool) { return r.explanations().causeOf(effect) }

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
