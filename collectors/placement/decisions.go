package placement

import (
	"slices"
	"unique"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const placementLabel = group + "/placement"

var decisions = snapshot.Declare[decision](snapshot.Input{
	Kind:      object.Kind{Group: group, Version: "v1beta1", Name: "PlacementDecision", Resource: "placementdecisions"},
	KeepLabel: snapshot.Keys(placementLabel),
})

// decision is a PlacementDecision: up to 100 of a placement's clusters.
type decision struct {
	object.Object
	Status struct {
		Decisions []struct {
			Cluster string `json:"clusterName"`
		} `json:"decisions"`
	} `json:"status"`

	// clusters are interned, as each is named by many placements.
	clusters []unique.Handle[string]
}

// Prepare implements snapshot.Preparer.
func (d *decision) Prepare([]byte) error {
	d.clusters = make([]unique.Handle[string], len(d.Status.Decisions))
	for i, entry := range d.Status.Decisions {
		d.clusters[i] = unique.Make(entry.Cluster)
	}
	d.Status.Decisions = nil
	return nil
}

// placementOf goes by the label, as consumers do, not by name or owner.
func placementOf(decision *object.Object) object.Key {
	return object.Key{Namespace: decision.Namespace, Name: decision.Labels[placementLabel]}
}

// decided is the clusters in all decisions of one placement.
type decided struct {
	has *bitset.BitSet
	// others are the names that are not those of any readable cluster.
	others []string
	count  int
	// doubt is why there may be more.
	doubt string
}

func (h *hub) decidedFor(key object.Key) decided {
	d := decided{has: h.none()}
	for _, page := range h.pages[key] {
		for _, name := range page.clusters {
			if i, exists := h.index[name]; exists {
				d.has.Set(i)
			} else {
				d.others = append(d.others, name.Value())
			}
		}
	}
	slices.Sort(d.others)
	d.others = slices.Compact(d.others)
	d.count = count(d.has) + len(d.others)

	// A broken file cannot have held a decision of a placement whose own count is met.
	if p := h.placements.Get(key); p == nil || p.Status.Selected != d.count {
		d.doubt = h.decisions.Gap(key.Namespace)
	}
	for _, entry := range h.decisions.Malformed() {
		if owner := placementOf(entry.Base()); owner == key || owner == (object.Key{Namespace: key.Namespace}) {
			d.doubt = entry.Problem()
		}
	}
	return d
}

func count(clusters *bitset.BitSet) int { return int(clusters.Count()) }
