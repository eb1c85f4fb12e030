package kinds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Hosts are physical servers.
var Hosts = snapshot.Declare[Host](snapshot.Input{
	Kind: object.Kind{Group: "metal3.io", Version: "v1alpha1", Name: "BareMetalHost", Resource: "baremetalhosts"},
})

// Host keeps neither its BMC's address nor its image, whose URL holds a token.
type Host struct {
	object.Object
	Spec struct {
		CustomDeploy struct {
			Method string `json:"method"`
		} `json:"customDeploy"`
	} `json:"spec"`
	Status struct {
		Operational  string         `json:"operationalStatus"`
		ErrorType    string         `json:"errorType"`
		ErrorMessage object.Message `json:"errorMessage"`
		Errors       int            `json:"errorCount"`
		Failures     int            `json:"provisioningFailCount"`
		Updated      object.Time    `json:"lastUpdated"`
		Provisioning struct {
			State string `json:"state"`
		} `json:"provisioning"`
		History struct {
			Register    HostOperation `json:"register"`
			Inspect     HostOperation `json:"inspect"`
			Provision   HostOperation `json:"provision"`
			Deprovision HostOperation `json:"deprovision"`
		} `json:"operationHistory"`
	} `json:"status"`

	Paused bool `json:"-"`
	// InfraEnv and Instance name the InfraEnv that it boots and the ClusterInstance that made it, if there are any.
	InfraEnv string      `json:"-"`
	Instance InstanceRef `json:"-"`
}

// HostOperation is the last run of one step.
type HostOperation struct {
	Started object.Time `json:"start"`
}

// Prepare implements snapshot.Preparer.
func (h *Host) Prepare([]byte) error {
	_, h.Paused = h.Annotations["baremetalhost.metal3.io/paused"]
	h.InfraEnv, h.Instance = h.Labels["infraenvs."+agentGroup], instanceOf(&h.Object)
	return nil
}

// State is where the host is in its life.
func (h *Host) State() string { return h.Status.Provisioning.State }

// Attempts counts the failures in a row. A retry clears the error's type, but not this.
func (h *Host) Attempts() int { return max(h.Status.Errors, h.Status.Failures) }

// Trouble gives the host's state and its error, for a message.
func (h *Host) Trouble() string {
	parts := []string{fmt.Sprintf("Its state is %q and its error count is %d", h.State(), h.Attempts()), h.Status.ErrorType, string(h.Status.ErrorMessage)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}
