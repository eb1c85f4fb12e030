package placement

import (
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The places of a cluster in a placement, or in the fleet.
const (
	stateUnwanted = "unwanted"
	stateSpare    = "spare"
	stateSelected = "selected"
	stateExcluded = "excluded"

	labelState = "state"
)

var (
	placementCapacity = capacityGauges("placement",
		"that a placement has selected, has excluded by a taint, or has spare. Placements overlap, so never sum across them.",
		check.LabelNamespace, check.LabelName, labelState)
	fleetCapacity = capacityGauges("fleet",
		"counted once: excluded by any placement, else selected by any, else spare for any, else unwanted.", labelState)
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
		Name: "fleetdrift_image_registry_clusters_uncovered", Help: "Clusters that lack a registry's mirrors. It is never silenced, and its sum is always exact.",
		Labels: []string{check.LabelNamespace, check.LabelName, check.LabelReason}, Fixed: 1,
	}

	gauges = slices.Concat(placementCapacity.list(), fleetCapacity.list(), taintCapacity.list(), []*check.Gauge{requested, unjudged, covered, uncovered})
)

type capacityFamily struct{ clusters, cpu, memory *check.Gauge }

func capacityGauges(scope, which string, labels ...string) capacityFamily {
	fixed := 0
	if slices.Contains(labels, labelState) {
		fixed = 1
	}
	gauge := func(suffix, what string) *check.Gauge {
		return &check.Gauge{Name: "fleetdrift_" + scope + suffix, Help: what + " " + which, Labels: labels, Fixed: fixed}
	}
	return capacityFamily{
		gauge("_clusters", "Clusters"),
		gauge("_cpu_cores", "Allocatable CPU of the clusters"),
		gauge("_memory_bytes", "Allocatable memory of the clusters"),
	}
}

func (f capacityFamily) list() []*check.Gauge { return []*check.Gauge{f.clusters, f.cpu, f.memory} }

// record takes Samples.Add or Samples.Set.
func (f capacityFamily) record(to func(*check.Gauge, float64, ...string), t tally, labels ...string) {
	to(f.clusters, t.clusters, labels...)
	to(f.cpu, t.cpu, labels...)
	to(f.memory, t.memory, labels...)
}

// tally sums what is allocatable, which is not free room, and is frozen while a cluster is unreachable.
type tally struct{ clusters, cpu, memory float64 }

func (t tally) plus(c *kinds.ManagedCluster) tally {
	return tally{t.clusters + 1, t.cpu + c.Status.Allocatable.CPU.Value, t.memory + c.Status.Allocatable.Memory.Value}
}

func (h *hub) tallyOf(clusters *bitset.BitSet) (total tally) {
	for i := range clusters.EachSet() {
		total = total.plus(h.clusters[i])
	}
	return total
}

// standings are the clusters of a placement, or of any, by their place.
type standings struct{ selected, excluded, spare *bitset.BitSet }

// standingsOf knows only the decisions of a placement whose filtering cannot be trusted.
func (h *hub) standingsOf(s *schedule) standings {
	if !s.judged() || s.decided.doubt != "" {
		return standings{s.decided.has, h.none(), h.none()}
	}
	return standings{s.decided.has, s.barred.Difference(s.decided.has), s.feasible().Difference(s.decided.has)}
}

func measure(s *snapshot.Snapshot, samples *check.Samples) {
	unreadable := func(in *snapshot.Input) bool { return !s.Table(in).Status.Readable() }
	if unreadable(placements.Input) || slices.ContainsFunc(schedulerInputs, unreadable) || s.Table(kinds.ManagedClusters.Input).Status == snapshot.NotServed {
		return
	}
	h := hubOf(s)
	h.measureFleet(samples)
	h.measurePlacements(samples)
	for r := range registries.In(s).All() {
		h.measureRegistry(r, alibisIn(s), samples)
	}
}

func (h *hub) measureFleet(samples *check.Samples) {
	fleet := standings{h.none(), h.none(), h.none()}
	for _, s := range h.schedules {
		own := h.standingsOf(s)
		for i := range own.excluded.Difference(fleet.excluded).EachSet() {
			taintCapacity.record(samples.Add, tally{}.plus(h.clusters[i]), s.blockingTaint(h.clusters[i], false, h.now).Key)
		}
		fleet.selected.InPlaceUnion(own.selected)
		fleet.excluded.InPlaceUnion(own.excluded)
		fleet.spare.InPlaceUnion(own.spare)
	}
	uncounted := h.none().SetAll()
	countOnce := func(state string, clusters *bitset.BitSet) {
		fleetCapacity.record(samples.Set, h.tallyOf(uncounted.Intersection(clusters)), state)
		uncounted.InPlaceDifference(clusters)
	}
	countOnce(stateExcluded, fleet.excluded)
	countOnce(stateSelected, fleet.selected)
	countOnce(stateSpare, fleet.spare)
	countOnce(stateUnwanted, uncounted)
}

// measurePlacements starts with those that exclude clusters, so that they are the last to lose their series to the cap.
func (h *hub) measurePlacements(samples *check.Samples) {
	var excluding, others []*schedule
	samples.Set(unjudged, 0)
	for _, s := range h.schedules {
		switch {
		case s.notScheduled || s.broken:
		case s.doubt() != "":
			samples.Add(unjudged, 1)
		case s.barred.Any():
			excluding = append(excluding, s)
		default:
			others = append(others, s)
		}
	}
	for _, s := range append(excluding, others...) {
		own := h.standingsOf(s)
		selected := h.tallyOf(own.selected)
		selected.clusters += float64(len(s.decided.others))
		placementCapacity.record(samples.Set, selected, s.Namespace, s.Name, stateSelected)
		placementCapacity.record(samples.Set, h.tallyOf(own.excluded), s.Namespace, s.Name, stateExcluded)
		placementCapacity.record(samples.Set, h.tallyOf(own.spare), s.Namespace, s.Name, stateSpare)
		if s.Spec.Count != nil {
			samples.Set(requested, float64(*s.Spec.Count), s.Namespace, s.Name)
		}
	}
}

func (h *hub) measureRegistry(r *registry, alibis alibis, samples *check.Samples) {
	if r.Deleting() {
		return
	}
	coverage := h.coverageOf(r, h.scheduleOf(r.placementKey()), alibis)
	samples.Add(covered, float64(coverage.covered), r.Namespace, r.Name)
	for _, reason := range uncoveredReasons {
		if coverage.doubt == "" { // A zero would claim more than is known.
			samples.Add(uncovered, 0, r.Namespace, r.Name, reason.Name)
		}
	}
	for alike, clusters := range coverage.gaps {
		samples.Add(uncovered, float64(clusters.Members.Count()), r.Namespace, r.Name, alike.reason.Name)
	}
}
