package placement

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// standing is a cluster's place in a placement. For the fleet it is the highest in any.
type standing uint8

const (
	unwanted standing = iota
	spare
	selected
	excluded
)

var standingNames = [...]string{"unwanted", "spare", "selected", "excluded"}

var (
	placementCapacity = capacityGauges("placement",
		"that a placement has selected, has excluded by a taint, or has spare. Placements overlap, so never sum across them.",
		check.LabelNamespace, check.LabelName, "state")
	fleetCapacity = capacityGauges("fleet",
		"counted once: excluded by any placement, else selected by any, else spare for any, else unwanted.", "state")
	taintCapacity = capacityGauges("fleet_excluded",
		"that any placement excludes, counted once, by the taint that does it.", labelTaint)

	requested = &check.Gauge{
		Name: "fleetdrift_placement_clusters_requested", Help: "A placement's numberOfClusters, where it is set.",
		Labels: []string{check.LabelNamespace, check.LabelName},
	}
	unjudged = &check.Gauge{
		Name: "fleetdrift_placements_unjudged", Help: "Placements that have no capacity series because what they want or have is not fully known.",
	}
	covered = &check.Gauge{
		Name: "fleetdrift_image_registry_clusters_covered", Help: "Clusters that have a registry's present mirrors.",
		Labels: []string{check.LabelNamespace, check.LabelName},
	}
	uncovered = &check.Gauge{
		Name: "fleetdrift_image_registry_clusters_uncovered", Help: "Clusters that lack a registry's mirrors. Never capped or silenced.",
		Labels: []string{check.LabelNamespace, check.LabelName, check.LabelReason},
	}

	gauges = slices.Concat(placementCapacity.list(), fleetCapacity.list(), taintCapacity.list(), []*check.Gauge{requested, unjudged, covered, uncovered})
)

type capacityFamily struct{ clusters, cpu, memory *check.Gauge }

func capacityGauges(scope, which string, labels ...string) capacityFamily {
	gauge := func(suffix, what string) *check.Gauge {
		return &check.Gauge{Name: "fleetdrift_" + scope + suffix, Help: what + " " + which, Labels: labels}
	}
	return capacityFamily{
		gauge("_clusters", "Clusters"),
		gauge("_cpu_cores", "Allocatable CPU of the clusters"),
		gauge("_memory_bytes", "Allocatable memory of the clusters"),
	}
}

func (f capacityFamily) list() []*check.Gauge { return []*check.Gauge{f.clusters, f.cpu, f.memory} }

func (f capacityFamily) add(samples *check.Samples, t tally, labels ...string) {
	samples.Add(f.clusters, t.clusters, labels...)
	samples.Add(f.cpu, t.cpu, labels...)
	samples.Add(f.memory, t.memory, labels...)
}

// tally sums what is allocatable, which is not free room, and is frozen while a cluster is unreachable.
type tally struct{ clusters, cpu, memory float64 }

func (t tally) plus(c *kinds.ManagedCluster) tally {
	return tally{t.clusters + 1, t.cpu + c.Status.Allocatable.CPU.Value, t.memory + c.Status.Allocatable.Memory.Value}
}

// standingOf knows only the decisions of a placement whose filtering cannot be trusted.
func (s *schedule) standingOf(i int, filtered bool) standing {
	switch {
	case s.decided.has[i]:
		return selected
	case !filtered:
		return unwanted
	case s.steps[i] == droppedByTaint:
		return excluded
	case s.steps[i] == feasible:
		return spare
	default:
		return unwanted
	}
}

func measure(s *snapshot.Snapshot, samples *check.Samples) {
	unreadable := func(in *snapshot.Input) bool { return !s.Table(in).Status.Readable() }
	if unreadable(placements.Input) || slices.ContainsFunc(schedulerInputs, unreadable) || s.Table(kinds.ManagedClusters.Input).Status == snapshot.NotServed {
		return
	}
	h := hubOf(s)
	fleet := make([]standing, len(h.clusters))
	samples.Set(unjudged, 0)
	for _, sched := range h.schedules {
		h.measurePlacement(sched, fleet, samples)
	}

	var totals [len(standingNames)]tally
	for i, c := range h.clusters {
		totals[fleet[i]] = totals[fleet[i]].plus(c)
	}
	for state, total := range totals {
		fleetCapacity.add(samples, total, standingNames[state])
	}
	for r := range registries.In(s).All() {
		h.measureRegistry(r, samples)
	}
}

// measurePlacement also raises each cluster's standing in the fleet.
func (h *hub) measurePlacement(s *schedule, fleet []standing, samples *check.Samples) {
	var totals [len(standingNames)]tally
	totals[selected].clusters = float64(len(s.decided.others))
	filtered := s.judged() && s.decided.doubt == ""
	for i, c := range h.clusters {
		state := s.standingOf(i, filtered)
		if state == unwanted {
			continue
		}
		if state == excluded && fleet[i] != excluded {
			taintCapacity.add(samples, tally{}.plus(c), s.blockingTaint(c, false, h.now).Key)
		}
		totals[state], fleet[i] = totals[state].plus(c), max(fleet[i], state)
	}

	switch {
	case s.notScheduled || s.broken:
	case s.doubt() != "":
		samples.Add(unjudged, 1)
	default:
		for state := spare; state <= excluded; state++ {
			placementCapacity.add(samples, totals[state], s.Namespace, s.Name, standingNames[state])
		}
		if s.Spec.Count != nil {
			samples.Set(requested, float64(*s.Spec.Count), s.Namespace, s.Name)
		}
	}
}

func (h *hub) measureRegistry(r *registry, samples *check.Samples) {
	if r.Deleting() {
		return
	}
	coverage := h.coverageOf(r, h.scheduleOf(r.placementKey()))
	samples.Set(covered, float64(coverage.covered), r.Namespace, r.Name)
	for _, reason := range uncoveredReasons {
		if coverage.doubt == "" { // a zero would claim more than is known
			samples.Set(uncovered, 0, r.Namespace, r.Name, reason.Name)
		}
	}
	for _, gap := range coverage.gaps {
		samples.Add(uncovered, 1, r.Namespace, r.Name, gap.Reason.Name)
	}
}
