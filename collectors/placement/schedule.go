package placement

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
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

	// steps is by the index of a cluster in the hub. It is valid only if judged.
	steps      []step
	predicates []boundPredicate
	celCost    int
}

// boundPredicate has the results of its selectors, by the index of a cluster in the hub.
type boundPredicate struct {
	*predicate
	labelsMatch, claimsMatch []bool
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

func (s *schedule) giveUp(why string) { s.unjudged = s.Title() + " is unjudged: " + why }

func (s *schedule) judged() bool { return !s.notScheduled && !s.broken && s.unjudged == "" }

// doubt is why what the placement wants, or has, is not fully known.
func (s *schedule) doubt() string { return cmp.Or(s.unjudged, s.decided.doubt, s.setsDoubt) }

// countMet reports that the placement has as many clusters as it asks for.
func (s *schedule) countMet() bool { return s.Spec.Count != nil && s.decided.count >= *s.Spec.Count }

// filter is the one model of the scheduler, for the checks and for explain.
func (s *schedule) filter(c *candidate) step {
	switch {
	case !s.inSets(c.index):
		return droppedBySet
	case c.Deleting():
		return droppedAsDeleting
	case !s.wants(c):
		return droppedByPredicate
	case len(c.Spec.Taints) > 0 && s.blockingTaint(c.ManagedCluster, s.decided.has[c.index], c.hub.now) != nil:
		return droppedByTaint
	default:
		return feasible
	}
}

func (s *schedule) inSets(i int) bool {
	for j := range s.sets {
		if s.sets[j].members[i] {
			return true
		}
	}
	return false
}

func (s *schedule) wants(c *candidate) bool {
	for i := range s.predicates {
		if s.unjudged != "" || s.firstMiss(&s.predicates[i], c) == nil {
			return true
		}
	}
	return len(s.predicates) == 0
}

// firstMiss returns the part of a predicate that the cluster fails, or nil. CEL costs most, so it is last.
func (s *schedule) firstMiss(p *boundPredicate, c *candidate) miss {
	switch {
	case !p.labelsMatch[c.index]:
		return (*labelMiss)(p)
	case !p.claimsMatch[c.index]:
		return (*claimMiss)(p)
	}
	for _, program := range p.programs {
		if c.document() == nil {
			s.giveUp(cmp.Or(c.hub.documents.Detail, "its CEL expressions cannot see "+c.Title()))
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
