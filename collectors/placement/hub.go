package placement

import (
	"slices"
	"time"
	"unique"

	"github.com/bits-and-blooms/bitset"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// hub is a snapshot, indexed for scheduling.
type hub struct {
	now time.Time

	clusterTable snapshot.View[kinds.ManagedCluster]
	documents    snapshot.View[document]
	scores       snapshot.View[addOnScore]
	sets         snapshot.View[clusterSet]
	bindings     snapshot.View[object.Object]
	placements   snapshot.View[placement]
	decisions    snapshot.View[decision]

	// clusters gives each cluster the index that sets of clusters use.
	clusters []*kinds.ManagedCluster
	names    []string
	index    map[unique.Handle[string]]uint
	// deleting and tainted are the clusters that are so.
	deleting, tainted *bitset.BitSet

	pages            map[object.Key][]*decision
	byLabel, byClaim *selectorIndex
	members          map[*clusterSet]*bitset.BitSet
	// celFields are all that any expression reads of a cluster.
	celFields expression.Fields

	schedules []*schedule
}

// hubOf schedules every placement, once for all checks and gauges.
var hubOf = snapshot.Derive(func(s *snapshot.Snapshot) *hub {
	h := newHub(s)
	h.schedule(slices.Collect(h.placements.All()))
	return h
})

func newHub(s *snapshot.Snapshot) *hub {
	h := &hub{
		now: s.Now, clusterTable: kinds.ManagedClusters.In(s), documents: documentsIn(s), scores: addOnScores.In(s), sets: clusterSets.In(s),
		bindings: bindings.In(s), placements: placements.In(s), decisions: decisions.In(s),
		pages: map[object.Key][]*decision{}, members: map[*clusterSet]*bitset.BitSet{},
	}
	size := h.clusterTable.Len()
	h.clusters, h.names, h.index = make([]*kinds.ManagedCluster, 0, size), make([]string, 0, size), make(map[unique.Handle[string]]uint, size)
	h.deleting, h.tainted = new(bitset.BitSet), new(bitset.BitSet)
	for c := range h.clusterTable.All() {
		i := uint(len(h.clusters))
		h.clusters, h.names, h.index[unique.Make(c.Name)] = append(h.clusters, c), append(h.names, c.Name), i
		h.deleting.SetTo(i, c.Deleting())
		h.tainted.SetTo(i, len(c.Spec.Taints) > 0)
	}
	for page := range h.decisions.All() {
		owner := placementOf(&page.Object)
		h.pages[owner] = append(h.pages[owner], page)
	}
	return h
}

// none returns an empty set of clusters.
func (h *hub) none() *bitset.BitSet { return bitset.New(uint(len(h.clusters))) }

func (h *hub) schedule(all []*placement) {
	h.indexSelectors(all)
	h.schedules = h.filter(all)
}

// filter needs the selectors of the placements to be indexed.
func (h *hub) filter(all []*placement) (schedules []*schedule) {
	var withCEL []*schedule
	for _, p := range all {
		s := h.newSchedule(p)
		if schedules = append(schedules, s); !s.judged() {
			continue
		}
		if h.filterBySelectors(s); s.celReach != reachesNothing {
			withCEL = append(withCEL, s)
		}
	}
	h.filterByCEL(withCEL)
	for _, s := range schedules {
		if s.judged() {
			h.filterByTaints(s)
		}
	}
	return schedules
}

func (h *hub) indexSelectors(all []*placement) {
	onLabels := []labels.Selector{exclusiveSelector("")} // A deleted set leaves its label behind.
	var onClaims []labels.Selector
	for set := range h.sets.All() {
		onLabels = append(onLabels, set.selector)
	}
	for _, p := range all {
		for _, pred := range p.Spec.Predicates {
			if p.invalid == nil {
				onLabels, onClaims = append(onLabels, pred.labels), append(onClaims, pred.claims)
			}
		}
	}
	h.byLabel = newSelectorIndex(h.clusters, func(c *kinds.ManagedCluster) kinds.Pairs { return c.AllLabels }, onLabels)
	h.byClaim = newSelectorIndex(h.clusters, func(c *kinds.ManagedCluster) kinds.Pairs { return c.Status.Claims }, onClaims)
}

// class is what the findings of one spread have in common.
type class struct {
	reason *check.Reason
	taint  string
}

// classify sorts clusters by the finding that each gives. It leaves out those with no reason.
func (h *hub) classify(clusters *bitset.BitSet, classOf func(uint) class) map[class]check.ClusterSet {
	sets := map[class]check.ClusterSet{}
	var (
		last    class
		members *bitset.BitSet
	)
	for i := range clusters.EachSet() {
		next := classOf(i)
		if next.reason == nil {
			continue
		}
		if next != last { // Neighbours are nearly always alike, and this spares them the map.
			if sets[next].Members == nil {
				sets[next] = check.ClusterSet{Names: h.names, Members: h.none()}
			}
			last, members = next, sets[next].Members
		}
		members.Set(i)
	}
	return sets
}

// withoutBindings limits findings to taints and registries, which the dump that support asks for can prove.
func (h *hub) withoutBindings() bool { return !h.bindings.Status.Readable() }

// scheduleOf returns nil if there is no such placement.
func (h *hub) scheduleOf(key object.Key) *schedule {
	i, found := slices.BinarySearchFunc(h.schedules, key, func(s *schedule, key object.Key) int { return s.Compare(key) })
	if !found {
		return nil
	}
	return h.schedules[i]
}

// candidate is a cluster while placements are held against it.
type candidate struct {
	*kinds.ManagedCluster
	hub   *hub
	index uint

	// These are for CEL, and are looked up when it first asks.
	scored  *clusterScores
	found   *document
	decoded expression.Variables
}

func (h *hub) candidate(i uint) *candidate {
	return &candidate{ManagedCluster: h.clusters[i], hub: h, index: i}
}

// document is nil until the clusters have been read for CEL.
func (c *candidate) document() *document {
	if c.found == nil {
		c.found = c.hub.documents.Get(c.Key)
	}
	return c.found
}

func (c *candidate) celVariables() expression.Variables {
	if c.decoded == nil {
		c.decoded = expression.Variables{celVariable: c.document().typed(&c.hub.celFields), scoresVariable: c.scores().byName()}
	}
	return c.decoded
}
