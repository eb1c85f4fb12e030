package delivery

import (
	"maps"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	addOnClusters = &check.Gauge{
		Name: "fleetdrift_addon_clusters", Labels: []string{check.LabelName, "state"}, Fixed: 1,
		Help: "Accepted clusters that are to have an add-on. Each is offline, or is reached if the add-on is there and not unavailable, or else is lagging.",
	}
	policyClusters = &check.Gauge{
		Name: "fleetdrift_policy_clusters", Labels: []string{check.LabelNamespace, check.LabelName, "state"}, Fixed: 1,
		Help: "Accepted clusters that are to have a policy. Each is offline, or is reached if it has given a verdict on a current replica, or else is lagging.",
	}
)

func (h *hub) measure(into *check.Samples) {
	if !h.clusterTable.Status.Readable() {
		return
	}
	count := func(gauge *check.Gauge, wanted, arrived *bitset.BitSet, labels ...string) {
		live := wanted.Intersection(h.live)
		into.Add(gauge, float64(live.IntersectionCardinality(arrived)), append(labels, "reached")...)
		into.Add(gauge, float64(live.DifferenceCardinality(arrived)), append(labels, "lagging")...)
		into.Add(gauge, float64(wanted.IntersectionCardinality(h.accepted)-live.Count()), append(labels, "offline")...)
	}
	if h.addOnTable.Status.Readable() {
		h.measureAddOns(func(name string, wanted, arrived *bitset.BitSet) { count(addOnClusters, wanted, arrived, name) })
	}
	if index := h.roots(); h.bindings.Status.Readable() && !index.lacksReplicas {
		for _, r := range index.roots {
			if r.doubt == "" && r.wanted.Any() {
				arrived := h.those(r.delivered(), func(i uint) bool { return r.replicas.of(i).Status.Verdict != "" && r.differenceOn(i) == "" })
				count(policyClusters, r.wanted, arrived, r.Namespace, r.Name)
			}
		}
	}
}

// measureAddOns takes an add-on that no placement installs to be wanted wherever it is.
func (h *hub) measureAddOns(count func(name string, wanted, arrived *bitset.BitSet)) {
	index := h.addOns()
	for m := range h.managements.All() {
		if m.placed {
			index.of(m.Name, h) // It may be on no cluster yet.
		}
	}
	for _, name := range slices.Sorted(maps.Keys(index.byName)) {
		wanted, doubt := index.byName[name].stays, ""
		if m := h.managements.Get(object.Key{Name: name}); m != nil && m.placed {
			wanted, _, doubt = h.decidedFor(m)
		}
		if doubt == "" {
			count(name, wanted, index.byName[name].works)
		}
	}
}
