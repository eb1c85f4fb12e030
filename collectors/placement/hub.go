package placement

import (
	"slices"
	"time"
	"unique"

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
	index    map[unique.Handle[string]]int
	pages    map[object.Key][]*decision
	// matches holds the result of each distinct selector, which many placements share.
	matches map[string][]bool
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
		pages: map[object.Key][]*decision{}, matches: map[string][]bool{},
	}
	h.clusters = slices.AppendSeq(make([]*cluster, 0, h.clusterTable.Len()), h.clusterTable.All())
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

// schedule goes cluster by cluster, so that CEL decodes each at most once.
func (h *hub) schedule(all []*placement) {
	var filtering []*schedule
	for _, p := range all {
		s := h.newSchedule(p)
		if h.schedules = append(h.schedules, s); s.judged() {
			h.prepareFilter(s)
			filtering = append(filtering, s)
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

func (h *hub) prepareFilter(s *schedule) {
	s.steps = make([]step, len(h.clusters))
	for _, pred := range s.Spec.Predicates {
		s.predicates = append(s.predicates, boundPredicate{
			predicate:   &pred,
			labelsMatch: h.matching("labels "+pred.labels.String(), func(c *cluster) bool { return pred.labels.Matches(&c.labels) }),
			claimsMatch: h.matching("claims "+pred.claims.String(), func(c *cluster) bool { return pred.claims.Matches(&c.Status.Claims) }),
		})
		for _, program := range pred.programs {
			for _, path := range program.paths {
				h.celFields.Add(path...)
			}
		}
	}
}

// matching returns a selector's result on each cluster, working it out once for each key.
func (h *hub) matching(key string, selects func(*cluster) bool) []bool {
	if h.matches[key] == nil {
		results := make([]bool, len(h.clusters))
		for i, c := range h.clusters {
			results[i] = selects(c)
		}
		h.matches[key] = results
	}
	return h.matches[key]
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
