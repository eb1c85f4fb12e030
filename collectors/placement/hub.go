package placement

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// hub is a snapshot, indexed for scheduling.
type hub struct {
	now time.Time

	clusterTable snapshot.View[cluster]
	wholes       snapshot.View[wholeCluster]
	sets         snapshot.View[clusterSet]
	bindings     snapshot.View[object.Object]
	placements   snapshot.View[placement]
	decisions    snapshot.View[decision]

	// clusters gives each cluster the index that per-cluster slices use.
	clusters []*cluster
	index    map[string]int
	pages    map[object.Key][]*decision
	members  map[*clusterSet][]bool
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
		now: s.Now, clusterTable: clusters.In(s), wholes: wholeClusters.In(s), sets: clusterSets.In(s),
		bindings: bindings.In(s), placements: placements.In(s), decisions: decisions.In(s),
		pages: map[object.Key][]*decision{}, members: map[*clusterSet][]bool{},
	}
	h.clusters = slices.AppendSeq(make([]*cluster, 0, h.clusterTable.Len()), h.clusterTable.All())
	h.index = make(map[string]int, len(h.clusters))
	for i, c := range h.clusters {
		h.index[c.Name] = i
	}
	for page := range h.decisions.All() {
		owner := placementOf(&page.Object)
		h.pages[owner] = append(h.pages[owner], page)
	}
	return h
}

// schedule goes cluster by cluster, so that CEL decodes each at most once.
func (h *hub) schedule(all []*placement) {
	var filtering []*schedule
	for _, p := range all {
		s := h.newSchedule(p)
		if h.schedules = append(h.schedules, s); s.judged() {
			s.steps = make([]step, len(h.clusters))
			filtering = append(filtering, s)
			h.wantFieldsOf(p)
		}
	}
	for i := range h.clusters {
		c := h.candidate(i)
		for _, s := range filtering {
			if s.unjudged == "" {
				s.steps[i] = s.filter(c)
			}
		}
	}
}

func (h *hub) wantFieldsOf(p *placement) {
	for _, pred := range p.Spec.Predicates {
		for _, program := range pred.programs {
			for _, path := range program.paths {
				h.celFields.Add(path...)
			}
		}
	}
}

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
	*cluster
	hub   *hub
	index int
	// whole is nil unless CEL is in use.
	whole   *wholeCluster
	decoded expression.Variables
}

func (h *hub) candidate(i int) *candidate {
	return &candidate{cluster: h.clusters[i], hub: h, index: i, whole: h.wholes.Get(h.clusters[i].Key)}
}

func (c *candidate) celVariables() expression.Variables {
	if c.decoded == nil {
		c.decoded = c.whole.variables(&c.hub.celFields)
	}
	return c.decoded
}
