package delivery

import (
	"cmp"
	"iter"
	"sync"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// hub is a snapshot, with its clusters numbered so that sets of them are small.
type hub struct {
	scheduler kinds.Scheduler

	clusterTable snapshot.View[kinds.ManagedCluster]
	managements  snapshot.View[addOnManagement]
	addOnTable   snapshot.View[kinds.AddOn]
	policies     snapshot.View[kinds.Policy]
	bindings     snapshot.View[binding]
	sets         snapshot.View[policySet]
	rules        snapshot.View[placementRule]

	clusters []*kinds.ManagedCluster
	names    []string
	index    map[string]uint
	// The hub owes something to the accepted clusters. The live ones are accepted and available.
	accepted, live *bitset.BitSet

	addOns func() *addOnIndex
	roots  func() *policyIndex
}

func newHub(s *snapshot.Snapshot, scheduler kinds.Scheduler) *hub {
	h := &hub{
		scheduler: scheduler, clusterTable: kinds.ManagedClusters.In(s), managements: addOnManagements.In(s), addOnTable: kinds.AddOns.In(s),
		policies: kinds.Policies.In(s), bindings: bindings.In(s), sets: policySets.In(s), rules: placementRules.In(s),
		accepted: new(bitset.BitSet), live: new(bitset.BitSet),
	}
	size := h.clusterTable.Len()
	h.clusters, h.names, h.index = make([]*kinds.ManagedCluster, 0, size), make([]string, 0, size), make(map[string]uint, size)
	for c := range h.clusterTable.All() {
		i := uint(len(h.clusters))
		h.clusters, h.names, h.index[c.Name] = append(h.clusters, c), append(h.names, c.Name), i
		accepted := !c.Deleting() && c.Spec.HubAcceptsClient && c.Conditions().Is(kinds.ClusterAccepted, object.True)
		h.accepted.SetTo(i, accepted)
		h.live.SetTo(i, accepted && c.Available())
	}
	h.addOns, h.roots = sync.OnceValue(h.indexAddOns), sync.OnceValue(h.indexPolicies)
	return h
}

// none returns an empty set of clusters.
func (h *hub) none() *bitset.BitSet { return bitset.New(uint(len(h.clusters))) }

// named returns the set of those of some clusters that exist.
func (h *hub) named(names iter.Seq[string]) *bitset.BitSet {
	clusters := h.none()
	for name := range names {
		if i, exists := h.index[name]; exists {
			clusters.Set(i)
		}
	}
	return clusters
}

// those returns the members of a set that pass a test.
func (h *hub) those(clusters *bitset.BitSet, passes func(uint) bool) *bitset.BitSet {
	passing := h.none()
	for i := range clusters.EachSet() {
		passing.SetTo(i, passes(i))
	}
	return passing
}

// provenAbsent narrows some clusters to those whose namespace is known to lack an object.
func (h *hub) provenAbsent(pass *check.Pass, fault check.Fault, clusters *bitset.BitSet, table *snapshot.Table, name string) *bitset.BitSet {
	var doubt string
	proven := h.those(clusters, func(i uint) bool {
		why := table.Doubt(object.Key{Namespace: h.names[i], Name: name})
		doubt = cmp.Or(doubt, why)
		return why == ""
	})
	if doubt != "" {
		pass.Unjudged(fault.Subject, doubt, fault.Reason)
	}
	return proven
}

// spread returns a fault's findings on some clusters, of unknown age. Decisions,
// edits and deletions leave no time, and an older one would make an ordinary edit overdue at once.
func (h *hub) spread(fault check.Fault, clusters *bitset.BitSet, message func(uint) string) check.Spread {
	return check.Spread{Fault: fault, Clusters: check.ClusterSet{Names: h.names, Members: clusters}, Message: message}
}

// owedSince is when a cluster's agent could first act on something.
func (h *hub) owedSince(cluster uint, asked ...object.Time) object.Time {
	return object.Latest(append(asked, h.clusters[cluster].AvailabilityChanged())...)
}

// judgeDeletion is for an object in a cluster's namespace, whose finalizer that cluster's agent has to remove.
func (h *hub) judgeDeletion(pass *check.Pass, f check.Finding) {
	f.Cluster, f.Message = f.Subject.Namespace, f.Subject.DescribeDeletion
	if i, exists := h.index[f.Cluster]; exists {
		if f.Since = h.owedSince(i, f.Subject.Deleted.Time); h.live.Test(i) {
			pass.Report(f)
		}
	} else if doubt := h.clusterTable.Doubt(object.Key{Name: f.Cluster}); doubt != "" {
		pass.Unjudged(f.Subject, doubt)
	} else {
		f.Message = func() string { return f.Subject.DescribeDeletion() + " Its ManagedCluster is gone." }
		pass.Report(f)
	}
}

// newDeletionHeld gives each check a reason of its own, since each has its own alert.
func newDeletionHeld(meaning string) *check.Reason {
	return check.Warn("DeletionHeld", time.Hour, meaning,
		"Go from the cluster to its add-ons, their works, and the objects that will not go on the cluster. "+
			"Remove a finalizer only if the cluster is gone for good, and from the innermost object first.")
}
