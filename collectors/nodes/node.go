package nodes

import (
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const ready = "Ready"

// pressures are the conditions that keep a node from being used unless they are False.
var pressures = []string{"DiskPressure", "NetworkUnavailable"}

var nodes = snapshot.Declare[node](snapshot.Input{
	Kind:           object.Kind{Version: "v1", Name: "Node", Resource: "nodes"},
	KeepLabel:      snapshot.EveryKey,
	KeepConditions: object.Wanted{ready: object.True}.And(object.False, pressures...),
})

// node keeps nothing that a heartbeat changes, so a heartbeat causes no evaluation.
type node struct {
	object.Object
	Spec struct {
		Cordoned bool `json:"unschedulable"`
		// Prepare sums the taints up, and drops them.
		Taints []kinds.Taint `json:"taints"`
	} `json:"spec"`
	Status struct {
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`

	// managed means that the machine config operator updates the node.
	managed bool
	// state is its daemon's, and desiredConfig the config that it was last told to apply.
	state, desiredConfig string
	// done means that it has applied that, and draining that it waits for its pods to leave.
	done, draining bool
	cordonedAt     object.Time
	scalingDown    bool
	// machine is the Machine that it names. It is empty if Cluster API has one for it too.
	machine string
}

// Conditions implements snapshot.Conditioned.
func (n *node) Conditions() *object.KeptConditions { return &n.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (n *node) Prepare([]byte) error {
	says := func(key string) string { return n.Annotations[kinds.ConfigGroup+"/"+key] }
	_, hosted := n.Labels["hypershift.openshift.io/nodePool"]
	n.managed = says("currentConfig") != "" && !n.Deleting() && n.Labels["kubernetes.io/os"] != "windows" && !hosted
	n.state, n.desiredConfig = says("state"), says("desiredConfig")
	n.done = n.state == "Done" && says("currentConfig") == n.desiredConfig && says("currentImage") == says("desiredImage")
	n.draining = strings.HasPrefix(says("desiredDrain"), "drain-") && says("desiredDrain") != says("lastAppliedDrain")

	_, hasClusterAPI := n.Annotations["cluster.x-k8s.io/machine"]
	if name, ours := strings.CutPrefix(n.Annotations["machine.openshift.io/machine"], kinds.MachineNamespace+"/"); ours && !hasClusterAPI {
		n.machine = name
	}
	for _, taint := range n.Spec.Taints {
		if taint.Key == "node.kubernetes.io/unschedulable" {
			n.cordonedAt = taint.Added
		}
		n.scalingDown = n.scalingDown || strings.HasSuffix(taint.Key, "ClusterAutoscaler")
	}
	n.Spec.Taints = nil
	return nil
}

// faults are the conditions for which the operator counts the node as unavailable.
func (n *node) faults() (faults []object.Condition) {
	if c := n.Conditions().Get(ready); c.Present() && c.Status != object.True {
		faults = append(faults, c)
	}
	for _, pressure := range pressures {
		if c := n.Conditions().Get(pressure); c.Present() && c.Status != object.False {
			faults = append(faults, c)
		}
	}
	return faults
}

func (n *node) usable() bool { return !n.Spec.Cordoned && n.faults() == nil }

// degraded nodes make their pool Degraded, which a stock alert reports.
func (n *node) degraded() bool {
	return slices.Contains([]string{"Degraded", "Unreconcilable"}, n.state)
}

func (n *node) behind(p *pool) bool { return n.desiredConfig != p.Spec.Target.Name }
