package nodes

import (
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// withoutPool stands for the pool of the nodes that have none.
const withoutPool = "(none)"

var (
	nodesByState = &check.Gauge{
		Name: "fleetdrift_pool_nodes", Labels: []string{"pool", "state"}, Fixed: 1,
		Help: "Nodes by their config pool, which may be " + withoutPool + ". Each is unwell, or else cordoned, or else usable.",
	}
	nodesByProgress = &check.Gauge{
		Name: "fleetdrift_pool_rollout_nodes", Labels: []string{"pool", "state"}, Fixed: 1,
		Help: "Nodes by how far they are with their pool's present config: waiting, updating, degraded or updated.",
	}
)

func measure(s *snapshot.Snapshot, into *check.Samples) {
	if !kinds.Pools.In(s).Status.Readable() || !nodes.In(s).Status.Readable() {
		return
	}
	l := layoutOf(s)
	for n := range l.strays {
		into.Add(nodesByState, 1, withoutPool, n.health())
	}
	for _, p := range l.pools {
		if p.members != nil {
			into.Add(nodesByProgress, 0, p.Name, "updated") // A rollout that has just begun is at 0, and not unknown.
		}
		for _, n := range p.members {
			into.Add(nodesByState, 1, p.Name, n.health())
			into.Add(nodesByProgress, 1, p.Name, n.progress(p))
		}
	}
}

func (n *node) health() string {
	switch {
	case n.faults() != nil:
		return "unwell"
	case n.Spec.Cordoned:
		return "cordoned"
	default:
		return "usable"
	}
}

func (n *node) progress(p *pool) string {
	switch {
	case n.degraded():
		return "degraded"
	case !n.done:
		return "updating"
	case n.behind(p):
		return "waiting"
	default:
		return "updated"
	}
}
