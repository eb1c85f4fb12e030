package nodes

import (
	"cmp"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// ours reports whether the Machine API's controllers are to act on a Machine or a set.
func ours(m *kinds.Machine) bool { return !m.Deleting() && !m.Mirrored() }

var (
	machineFailed = check.Warn("MachineFailed", 30*time.Minute, "A node is in use, but its Machine has failed for good. Deleting the Machine takes the node with it.",
		"Add capacity and drain the node before you delete the Machine. For the control plane, follow the procedure for replacing an etcd member.")
	machineGone = &check.Reason{
		Name: "MachineGone", Severity: check.Info, Meaning: "A node is in use, but its Machine no longer exists.",
		Next: "Nothing will replace or remove this node. To retire it, drain it, and then delete its instance and the Node.",
	}
)

var machineMismatch = &check.Check{
	ID:       "node_machine_mismatch",
	Help:     "A node is ready, but its Machine has failed or is gone.",
	Subjects: []*snapshot.Input{nodes.Input},
	Optional: []*snapshot.Input{kinds.Machines.Input},
	Labels:   []string{"machine"},
	Reasons:  []*check.Reason{machineFailed, machineGone},
	Alerts: []*check.Alert{{
		Name: "FleetDriftNodeMachineFailed", Severity: check.Warning, Summary: "A node is in use, but its Machine has failed for good.", Per: check.PerHub,
		Command: "oc -n " + kinds.MachineNamespace + " describe machines.machine.openshift.io {{ $labels.machine }}",
	}},
	Run: func(pass *check.Pass) {
		machines, byNode := kinds.Machines.In(pass.Snapshot), map[string][]*kinds.Machine{}
		for m := range snapshot.Stored(machines.All()) {
			byNode[m.Status.Node.Name] = append(byNode[m.Status.Node.Name], m)
		}
		subjects := slices.DeleteFunc(slices.Collect(snapshot.Stored(nodes.In(pass.Snapshot).All())), func(n *node) bool { return n.machine == "" })
		switch {
		case len(subjects) == 0:
			pass.NotApplicable("no node names a Machine")
		case !machines.Status.Readable():
			pass.Blind(machines.Detail)
		}
		for _, n := range subjects {
			if pass.Examined(&n.Object); !n.Deleting() && n.Conditions().Is(ready, object.True) {
				judgeMachinesOf(pass, n, byNode[n.Name])
			}
		}
	},
}

func judgeMachinesOf(pass *check.Pass, n *node, referring []*kinds.Machine) {
	for _, m := range referring {
		if ours(m) && m.Status.Phase == "Failed" {
			pass.Report(check.Finding{
				Subject: &n.Object, Reason: machineFailed, Labels: []string{m.Name}, Through: []check.Link{check.LinkTo(&m.Object)},
				Since:   object.Latest(m.Status.Updated, n.Conditions().Get(ready).Changed),
				Message: check.Messagef("The node is ready, but %s is Failed: %s", m.Title(), cmp.Or(m.Status.Error, "it does not say why")),
			})
		}
	}
	machines := kinds.Machines.In(pass.Snapshot)
	if referring != nil || machines.Get(object.Key{Namespace: kinds.MachineNamespace, Name: n.machine}) != nil || n.Spec.Cordoned || n.scalingDown {
		return
	}
	if doubt := machines.Incomplete(kinds.MachineNamespace); doubt != "" {
		pass.Unjudged(&n.Object, doubt)
		return
	}
	pass.Report(check.Finding{
		Subject: &n.Object, Reason: machineGone, Labels: []string{n.machine}, Message: check.Messagef("The node names Machine %s, which does not exist.", n.machine),
	})
}

const checkControllers = "Read the logs of machine-api-controllers in openshift-machine-api. Suspect the cloud's credentials, the provider's address, or a webhook."

var (
	noPhase             = check.Warn("NoPhase", time.Hour, "A Machine has never been given a phase, so no stock alert sees it.", checkControllers)
	providerUnreachable = check.Warn("ProviderUnreachable", time.Hour, "A Machine says Running, but its provider cannot be asked.", checkControllers)
	replicasMissing     = check.Warn("ReplicasMissing", time.Hour, "A MachineSet has not even created the Machines that it asks for.", checkControllers)
)

const instanceExists = "InstanceExists"

var machineUnreconciled = &check.Check{
	ID:       "machine_unreconciled",
	Help:     "The Machine API does not act on a Machine or a MachineSet.",
	Subjects: []*snapshot.Input{kinds.Machines.Input, kinds.MachineSets.Input},
	Labels:   []string{check.LabelKind},
	Reasons:  []*check.Reason{noPhase, providerUnreachable, replicasMissing},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineUnreconciled", Severity: check.Warning, Summary: "The Machine API does not act on Machines or MachineSets.", Per: check.PerReason,
		Subject: "{{ $labels.kind }} {{ $labels.name }}", Command: "oc -n {{ $labels.object_namespace }} logs deploy/machine-api-controllers --all-containers --tail=20",
	}},
	Run: func(pass *check.Pass) {
		machines := slices.Collect(snapshot.Stored(kinds.Machines.In(pass.Snapshot).All()))
		if !slices.ContainsFunc(machines, func(m *kinds.Machine) bool {
			return m.Status.Phase != "" || m.Conditions().Get(instanceExists).Present()
		}) {
			pass.NotApplicable("no Machine shows that a controller runs, which on some platforms none does")
			return
		}
		owned := map[string]int{}
		for _, m := range machines {
			if pass.Examined(&m.Object); !m.Deleting() {
				owned[m.Owner(kinds.MachineSets.Kind.Name)]++
			}
			if ours(m) {
				judgeMachine(pass, m)
			}
		}
		for set := range snapshot.Stored(kinds.MachineSets.In(pass.Snapshot).All()) {
			if pass.Examined(&set.Object); ours(set) && max(set.Status.Replicas, owned[set.Name]) < set.Spec.Replicas {
				judgeShortSet(pass, set, owned[set.Name])
			}
		}
	},
}

func judgeMachine(pass *check.Pass, m *kinds.Machine) {
	f := check.Finding{Subject: &m.Object, Labels: []string{m.Kind.Name}}
	switch exists := m.Conditions().Get(instanceExists); {
	case m.Status.Phase == "":
		f.Reason, f.Since, f.Message = noPhase, m.Created, check.Messagef("The Machine has no phase.")
		if exists.Present() {
			f.Message = check.Messagef("The Machine has no phase, and has %s", exists.Quoted())
		}
	case m.Status.Phase == "Running" && exists.Status == object.Unknown:
		f.Reason, f.Since, f.Message = providerUnreachable, exists.Changed, check.Messagef("The phase is Running, but %s", exists.Quoted())
	default:
		return
	}
	pass.Report(f)
}

func judgeShortSet(pass *check.Pass, set *kinds.Machine, owned int) {
	if doubt := kinds.Machines.In(pass.Snapshot).Incomplete(set.Namespace); doubt != "" {
		pass.Unjudged(&set.Object, doubt)
		return
	}
	f := check.Finding{
		Subject: &set.Object, Reason: replicasMissing, Labels: []string{set.Kind.Name},
		Message: check.Messagef("The set asks for %d Machines, but counts %d and owns %d.", set.Spec.Replicas, set.Status.Replicas, owned),
	}
	if set.Status.ObservedGeneration == 0 { // Scaling leaves no time, but this set has never been seen.
		f.Since = set.Created
	}
	pass.Report(f)
}
