package kinds

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// MachineNamespace is the only one in which the Machine API's controllers act.
const MachineNamespace = "openshift-machine-api"

// The kinds of the Machine API, without their providerSpec.
var (
	Machines = snapshot.Declare[Machine](snapshot.Input{
		Kind:           machineAPIKind("Machine", "machines"),
		KeepConditions: object.Wanted{"InstanceExists": object.True, "Drainable": object.True, "Drained": object.True, "Terminable": object.True},
	})
	MachineSets = snapshot.Declare[Machine](snapshot.Input{Kind: machineAPIKind("MachineSet", "machinesets")})
)

func machineAPIKind(name, resource string) object.Kind {
	return object.Kind{Group: "machine.openshift.io", Version: "v1beta1", Name: name, Resource: resource, Namespace: MachineNamespace}
}

// Machine reads a Machine and a MachineSet alike.
type Machine struct {
	object.Object
	Spec struct {
		Authority string `json:"authoritativeAPI"`
		Replicas  int    `json:"replicas"`
	} `json:"spec"`
	Status struct {
		Authority          string                `json:"authoritativeAPI"`
		Phase              string                `json:"phase"`
		Error              object.Message        `json:"errorMessage"`
		Updated            object.Time           `json:"lastUpdated"`
		ObservedGeneration int64                 `json:"observedGeneration"`
		Replicas           int                   `json:"replicas"`
		Conditions         object.KeptConditions `json:"conditions"`
		Node               struct {
			Name string `json:"name"`
		} `json:"nodeRef"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (m *Machine) Conditions() *object.KeptConditions { return &m.Status.Conditions }

// Mirrored reports that Cluster API has taken the object over, or is doing so.
func (m *Machine) Mirrored() bool {
	const machineAPI = "MachineAPI"
	return cmp.Or(m.Status.Authority, m.Spec.Authority, machineAPI) != machineAPI
}
