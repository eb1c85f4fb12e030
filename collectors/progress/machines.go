package progress

import (
	"fmt"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// These rows follow openshift/machine-api-operator and openshift/machine-config-operator.

const noRunningPhase = "MachineWithNoRunningPhase"

var (
	machinePhase = field[kinds.Machine]{"the phase", func(m *kinds.Machine) string { return m.Status.Phase }}
	mirrored     = []test[kinds.Machine]{own("Cluster API has taken it over", (*kinds.Machine).Mirrored)}

	machineRemedy = Remedy{
		Command: "oc -n $NAMESPACE logs deploy/machine-api-controllers -c machine-controller",
		Then:    "If the instance runs but has no node, look for a pending request in `oc get csr`.",
		Never:   "delete a control plane Machine outside the procedure for replacing an etcd member",
	}
)

// whatHoldsMachine has a fallback, since the controller never stores Drained=False. Its error goes to an event.
func whatHoldsMachine(m *kinds.Machine) string {
	blocked, drained := firstOf(isFalse("Drainable", "Drained", "Terminable"), m.Conditions()), m.Conditions().Is("Drained", object.True)
	switch {
	case blocked.Present() && (drained || blocked.Type != "Terminable"):
		return blocked.Quoted()
	case !drained:
		return "Its node has not been drained; any DrainRequeued event says why"
	default:
		return ""
	}
}

var machines = row[kinds.Machine]{
	input: kinds.Machines, atRest: mirrored,
	rules: []rule[kinds.Machine]{
		{
			reason: failed, limit: 15 * time.Minute, stockAlert: noRunningPhase, when: machinePhase.is("Failed"),
			since: own("status.lastUpdated", func(m *kinds.Machine) object.Time { return m.Status.Updated }),
			says:  func(m *kinds.Machine) string { return sentences(machinePhase.says(m), string(m.Status.Error)) },
		},
		{
			reason: provisioning, limit: time.Hour, stockAlert: noRunningPhase, when: machinePhase.is("Provisioning"),
			since: creation[kinds.Machine](), quote: []string{"InstanceExists"},
		},
		{reason: neverJoined, limit: time.Hour, stockAlert: noRunningPhase, when: machinePhase.is("Provisioned"), since: creation[kinds.Machine](), says: machinePhase.says},
	},
	deleted: []rule[kinds.Machine]{{reason: finalizer, limit: 2 * time.Hour, stockAlert: "MachineNotYetDeleted", says: whatHoldsMachine}},
	remedy:  machineRemedy,
}

// lagRule is for a kind whose controller says which generation it has seen. An edit leaves no time.
func lagRule[T any](observed func(*T) int64) rule[T] {
	return rule[T]{
		reason: generationLag, limit: 15 * time.Minute, since: undated[T](),
		when: own("status.observedGeneration is set, and is below metadata.generation", func(o *T) bool {
			return observed(o) > 0 && observed(o) < baseOf(o).Generation
		}),
		says: func(o *T) string {
			return fmt.Sprintf("Its generation is %d, and its controller has seen %d", baseOf(o).Generation, observed(o))
		},
	}
}

var machineSets = row[kinds.Machine]{
	input: kinds.MachineSets, atRest: mirrored,
	rules:  []rule[kinds.Machine]{lagRule(func(s *kinds.Machine) int64 { return s.Status.ObservedGeneration })},
	remedy: Remedy{Command: "oc -n $NAMESPACE logs deploy/machine-api-controllers -c machineset-controller", Then: findController, Never: "delete the set, which deletes its machines"},
}

func updatedNodes(p *kinds.Pool) string {
	return fmt.Sprintf("%d of its %d nodes are updated", p.Status.Updated, p.Status.Machines)
}

var configPools = row[kinds.Pool]{
	input: kinds.Pools,
	blank: noConditions[kinds.Pool](),
	rules: []rule[kinds.Pool]{
		{reason: degraded, limit: 30 * time.Minute, stockAlert: operatorDegraded, on: isTrue("NodeDegraded", "RenderDegraded", "Degraded"), says: updatedNodes},
		{
			// The count of updated nodes falls back when a second config arrives, so the limit ignores progress.
			reason: updating, limit: time.Hour, on: isTrue("Updating"), says: updatedNodes,
			when: own("it is not paused, and some of its nodes are not updated", func(p *kinds.Pool) bool { return !p.Spec.Paused && p.Status.Updated < p.Status.Machines }),
			plus: growing("1h for each node", func(p *kinds.Pool) time.Duration { return times(p.Status.Machines, time.Hour) }),
		},
		lagRule(func(p *kinds.Pool) int64 { return p.Status.ObservedGeneration }),
	},
	remedy: Remedy{
		Command: "oc get nodes",
		Then:    "Read the log of the machine-config-daemon on the node that is behind, or for RenderDegraded that of machine-config-controller.",
		Never:   "delete a rendered config, or edit a node's machineconfiguration annotations",
	},
}
