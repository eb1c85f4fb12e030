package placement

import (
	"slices"
	"time"
	"unique"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// hub is a snapshot, indexed for scheduling.
type hub struct {
	now time.Time

	clusterTable snapshot.View[kinds.ManagedCluster]
	documents    snapshot.View[document]
	sets         snapshot.View[clusterSet]
	bindings     snapshot.View[object.Object]
	placements   snapshot.View[placement]
	decisions    snapshot.View[decision]

	// clusters gives each cluster the index that per-cluster slices use.
	clusters         []*kinds.ManagedCluster
	index            map[unique.Handle[string]]int
	pages            map[object.Key][]*decision
	byLabel, byClaim *selectorIndex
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
		now: s.Now, clusterTable: kinds.ManagedClusters.In(s), documents: documentsIn(s), sets: clusterSets.In(s),
		bindings: bindings.In(s), placements: placements.In(s), decisions: decisions.In(s),
		pages: map[object.Key][]*decision{},
	}
	h.clusters = slices.AppendSeq(make([]*kinds.ManagedCluster, 0, h.clusterTable.Len()), h.clusterTable.All())
	h.byLabel = newSelectorIndex(h.clusters, func(c *kinds.ManagedCluster) kinds.Pairs { return c.AllLabels })
	h.byClaim = newSelectorIndex(h.clusters, func(c *kinds.ManagedCluster) kinds.Pairs { return c.Status.Claims })
	h.index = make(map[unique.Handle[string]]int, len(h.clusters))
	for i, c := range h.clusters {
		h.index[unique.Make(c.Name)] = i
	}
	for page := range h.decisions.All() {
		owner := placementOf(&page.Object)
		h.pages[owner] = append(h.pages[owner], page)
	}
	return h
}

func (h *hub) schedule(all []*placement) {
	var withCEL []*schedule
	for _, p := range all {
		s := h.newSchedule(p)
		if h.schedules = append(h.schedules, s); !s.judged() {
			continue
		}
		if h.prepareFilter(s); s.celReach != reachesNothing {
			withCEL = append(withCEL, s)
		} else {
			h.filterAll(s)
		}
	}
	h.filterAll(withCEL...) // together, so that each cluster is decoded at most once
}

func (h *hub) filterAll(schedules ...*schedule) {
	for i := range h.clusters {
		c := h.candidate(i)
		for _, s := range schedules {
			if s.unjudged == "" {
				s.steps[i] = s.filter(c)
			}
		}
	}
}

func (h *hub) prepareFilter(s *schedule) {
	s.steps = make([]step, len(h.clusters))
	for i := range s.Spec.Predicates {
		pred := &s.Spec.Predicates[i]
		s.predicates = append(s.predicates, boundPredicate{pred, h.byLabel.match(pred.labels), h.byClaim.match(pred.claims)})
		for _, program := range pred.programs {
			for _, path := range program.paths {
				h.celFields.Add(path...)
			}
		}
	}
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
	index int

	// These two are for CEL, and are looked up when it first asks.
	found   *document
	decoded expression.Variables
}

func (h *hub) candidate(i int) *candidate {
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
		c.decoded = c.document().variables(&c.hub.celFields)
	}
	return c.decoded
}
