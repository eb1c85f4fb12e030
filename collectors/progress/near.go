package progress

import (
	"cmp"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// hub is what one pass reads.
type hub struct {
	snapshot *snapshot.Snapshot
	// read are the kinds that are switched on. The others count as having no objects.
	read []*snapshot.Input
	// now is the latest time at which the objects are known to have been as they are.
	now time.Time

	clusters    snapshot.View[kinds.ManagedCluster]
	deployments snapshot.View[kinds.ClusterDeployment]
}

func newHub(s *snapshot.Snapshot, read []*snapshot.Input) *hub {
	h := &hub{snapshot: s, read: read, now: s.SeenAt()}
	h.clusters, h.deployments = viewOf(kinds.ManagedClusters, h), viewOf(kinds.ClusterDeployments, h)
	return h
}

// timeAfter returns now, unless one of the objects' own times proves that of a dump's files wrong.
func (h *hub) timeAfter(start object.Time) time.Time {
	const clockSkew = time.Hour
	if start.After(h.now.Add(clockSkew)) {
		return h.snapshot.Now
	}
	return h.now
}

func viewOf[T any](in snapshot.Typed[T], h *hub) snapshot.View[T] {
	if !slices.Contains(h.read, in.Input) {
		return snapshot.View[T]{Table: snapshot.NewTable(snapshot.Listed, "")}
	}
	return in.In(h.snapshot)
}

// near is the object that is being judged, and the way to its neighbours. One
// that is not in the input does not exist.
type near struct {
	*hub
	object     *object.Object
	conditions *object.KeptConditions
	// target is the name of the managed cluster, in the namespace of its ClusterDeployment.
	target object.Key
	// doubt is set once a test has looked for a neighbour that is malformed.
	doubt string
}

func neighbour[T any](n *near, view snapshot.View[T], key object.Key) *T {
	found := view.Get(key)
	if found == nil {
		n.doubt = cmp.Or(n.doubt, view.Obstacle(key))
	}
	return found
}

func (n *near) cluster() *kinds.ManagedCluster {
	return neighbour(n, n.clusters, object.Key{Name: n.target.Name})
}

func (n *near) deployment() *kinds.ClusterDeployment { return neighbour(n, n.deployments, n.target) }

// The ways to a row's cluster.

func itsName[T any](o *T, _ *hub) object.Key { return baseOf(o).Key }

func itsNamespace[T any](o *T, _ *hub) object.Key {
	namespace := baseOf(o).Namespace
	return object.Key{Namespace: namespace, Name: namespace}
}

func baseOf[T any](o *T) *object.Object {
	return any(o).(snapshot.Item).Base() //nolint:forcetypeassert // snapshot.Declare accepts no other T.
}

// The tests and clocks on neighbours that several rows share.

func clusterIsAway[T any]() test[T] {
	return nearby("its cluster is not available", func(_ *T, n *near) bool {
		c := n.cluster()
		return c != nil && !c.Available()
	})
}

func clusterReturned[T any]() clock[T] {
	return nearby("when its cluster last became available", func(_ *T, n *near) object.Time {
		if c := n.cluster(); c != nil {
			return c.AvailabilityChanged()
		}
		return object.Time{}
	})
}

func itsDeployment[T any](words string, holds func(*kinds.ClusterDeployment) bool) test[T] {
	return nearby("its ClusterDeployment "+words, func(_ *T, n *near) bool {
		d := n.deployment()
		return d != nil && holds(d)
	})
}
