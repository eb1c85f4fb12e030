package kinds

import (
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// ConfigGroup is the API group of the machine config operator.
const ConfigGroup = "machineconfiguration.openshift.io"

// Pools are the groups of nodes that get the same configuration.
var Pools = snapshot.Declare[Pool](snapshot.Input{
	Kind:           object.Kind{Group: ConfigGroup, Version: "v1", Name: "MachineConfigPool", Resource: "machineconfigpools"},
	KeepConditions: object.Wanted{"NodeDegraded": object.False, "RenderDegraded": object.False, "Degraded": object.False, "Updating": object.False},
})

// Pool is a MachineConfigPool.
type Pool struct {
	object.Object
	Spec struct {
		Paused bool `json:"paused"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64                 `json:"observedGeneration"`
		Machines           int32                 `json:"machineCount"`
		Updated            int32                 `json:"updatedMachineCount"`
		Conditions         object.KeptConditions `json:"conditions"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (p *Pool) Conditions() *object.KeptConditions { return &p.Status.Conditions }
