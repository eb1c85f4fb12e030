package kinds

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// ConfigGroup is the API group of the machine config operator.
const ConfigGroup = "machineconfiguration.openshift.io"

// Pools are the groups of nodes that get the same configuration. Configs select them by any label.
var Pools = snapshot.Declare[Pool](snapshot.Input{
	Kind:           object.Kind{Group: ConfigGroup, Version: "v1", Name: "MachineConfigPool", Resource: "machineconfigpools"},
	KeepLabel:      snapshot.EveryKey,
	KeepConditions: object.Wanted{"Updated": object.Unquoted}.And(object.False, "NodeDegraded", "RenderDegraded", "Degraded", "Updating"),
})

// Pool is a MachineConfigPool.
type Pool struct {
	object.Object
	Spec struct {
		Paused         bool                  `json:"paused"`
		NodeSelector   *metav1.LabelSelector `json:"nodeSelector"`
		MaxUnavailable *intstr.IntOrString   `json:"maxUnavailable"`
		// Target is the rendered config that its nodes are to have.
		Target struct {
			Name string `json:"name"`
		} `json:"configuration"`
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
