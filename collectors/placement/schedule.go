package placement

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
)

// step is where the scheduler's filtering drops a cluster.
type step uint8

const (
	droppedBySet step = iota
	droppedAsDeleting
	droppedByPredicate
	// From here on a cluster is wanted.
	droppedByTaint
	feasible
)

// schedule is the scheduler's filtering for one placement. It never predicts
// scores: they decide which feasible clusters fill a count, and exclude none.
type schedule struct {
	*placement
	decided decided
	sets    []usableSet
	// setsDoubt is why other sets may be usable, too.
	setsDoubt string
	faults    []fault
	// broken placements are not scheduled at all.
	broken bool
	// unjudged is why it is unknown what the placement wants.
	unjudged string

	// Each of these sets is part of the one before. They are valid only if the placement is judged.
	inSets, wanted, barred *bitset.BitSet
	predicates             []boundPredicate
	celCost                int
}

// boundPredicate has the clusters that its selectors pick.
type boundPredicate struct {
	*predicate
	labelsMatch, claimsMatch *bitset.BitSet
}

func (h *hub) newSchedule(p *placement) *schedule {
	s := &schedule{placement: p, decided: h.decidedFor(p.Key)}
	if p.notScheduled {
		return s
	}
	s.sets, s.setsDoubt = h.usableSets(s)
	s.faults = h.faultsOf(s)
	s.broken = slices.ContainsFunc(s.faults, fault.breaks)
	if p.unknowable != nil {
		s.giveUp(p.unknowable.Error())
	}
	return s
}

// links leads to the placement, if there is one.
func (s *schedule) links() []check.Link {
	if s == nil {
		return nil
	}
	return []check.Link{check.LinkTo(&s.Object)}
}

func (s *schedule) giveUp(why string) { s.unjudged = s.Title() + " is unjudged: " + why }

func (s *schedule) judged() bool { return !s.notScheduled && !s.broken && s.unjudged == "" }

// doubt is why what the placement wants, or has, is not fully known.
func (s *schedule) doubt() string { return cmp.Or(s.unjudged, s.decided.doubt, s.setsDoubt) }

// countMet reports that the placement has as many clusters as it asks for.
func (s *schedule) countMet() bool { return s.Spec.Count != nil && s.decided.count >= *s.Spec.Count }

// filterBySelectors is the first of three filters, which are the one model of the scheduler for the checks and for explain.
func (h *hub) filterBySelectors(s *schedule) {
	s.inSets = h.none()
	for _, set := range s.sets {
		s.inSets.InPlaceUnion(set.members)
	}
	s.wanted = s.inSets.Difference(h.deleting)
	matching := h.none()
	for i := range s.Spec.Predicates {
		pred := &s.Spec.Predicates[i]
		bound := boundPredicate{pred, h.byLabel.match(pred.labels), h.byClaim.match(pred.claims)}
		s.predicates = append(s.predicates, bound)
		matching.InPlaceUnion(bound.labelsMatch.Intersection(bound.claimsMatch))
		for _, program := range pred.programs {
			for _, path := range program.paths {
				h.celFields.Add(path[:min(len(path), typedDepth)]...)
			}
		}
	}
	if len(s.predicates) > 0 {
		s.wanted.InPlaceIntersection(matching)
	}
}

// filterByCEL takes the placements together, so that each cluster is decoded at most once.
func (h *hub) filterByCEL(schedules []*schedule) {
	if len(schedules) == 0 {
		return
	}
	for i := range uint(len(h.clusters)) {
		c := h.candidate(i)
		for _, s := range schedules {
			if s.wanted.Test(i) && !s.wants(c) {
				s.wanted.Clear(i)
			}
		}
	}
}

func (h *hub) filterByTaints(s *schedule) {
	s.barred = s.wanted.Intersection(h.tainted)
	for i := range s.barred.Clone().EachSet() {
		if s.blockingTaint(h.clusters[i], s.decided.has.Test(i), h.now) == nil {
			s.barred.Clear(i)
		}
	}
}

// feasible returns the clusters that pass every filter.
func (s *schedule) feasible() *bitset.BitSet { return s.wanted.Difference(s.barred) }

func (h *hub) stepOf(s *schedule, i uint) step {
	switch {
	case !s.inSets.Test(i):
		return droppedBySet
	case h.deleting.Test(i):
		return droppedAsDeleting
	case !s.wanted.Test(i):
		return droppedByPredicate
	case s.barred.Test(i):
		return droppedByTaint
	default:
		return feasible
	}
}

func (s *schedule) wants(c *candidate) bool {
	for i := range s.predicates {
		if s.unjudged != "" || s.firstMiss(&s.predicates[i], c) == nil {
			return true
		}
	}
	return false
}

// firstMiss returns the part of a predicate that the cluster fails, or nil. CEL costs most, so it is last.
func (s *schedule) firstMiss(p *boundPredicate, c *candidate) miss {
	switch {
	case !p.labelsMatch.Test(c.index):
		return (*labelMiss)(p)
	case !p.claimsMatch.Test(c.index):
		return (*claimMiss)(p)
	}
	for _, program := range p.programs {
		if c.document() == nil {
			s.giveUp(cmp.Or(c.hub.documents.Detail, "its CEL expressions cannot see "+c.Title()))
			return program
		}
		if program.readsScores && c.scores().doubt != "" {
			s.giveUp("it calls scores(), and " + c.scores().doubt)
			return program
		}
		result := program.evaluate(c)
		s.celCost += int(result.cost)
		switch budget := celBudget(len(c.hub.clusters)); {
		case result.cost == expression.CostLimit:
			// The scheduler counts cost in another way, so it is unknown whether it would stop too.
			s.giveUp(fmt.Sprintf("on %s, %v", c.Title(), expression.ErrCostLimit))
		case s.celCost > budget:
			s.giveUp(fmt.Sprintf("its CEL expressions cost more than the limit of %d for this fleet", budget))
		}
		if !result.matched || s.unjudged != "" {
			return program
		}
	}
	return nil
}

// miss is the part of a predicate that a cluster fails.
type miss interface {
	describe(*kinds.ManagedCluster) string
}

type (
	labelMiss boundPredicate
	claimMiss boundPredicate
)

func (p *labelMiss) describe(c *kinds.ManagedCluster) string {
	return "labelSelector " + unmet(c.AllLabels, p.labels)
}

func (p *claimMiss) describe(c *kinds.ManagedCluster) string {
	return "claimSelector " + unmet(c.Status.Claims, p.claims)
}
func (s *celSelector) describe(*kinds.ManagedCluster) string { return "celSelector " + s.source }
