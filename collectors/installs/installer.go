package installs

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The conditions of an installer. Hive copies the first two to the ClusterDeployment.
const (
	completed         = "Completed"
	failed            = "Failed"
	requirementsMet   = "RequirementsMet"
	preparationFailed = "LastInstallationPreparationFailed"
)

// The copies that a ClusterDeployment has.
const (
	copiedCompleted = "ClusterInstallCompleted"
	copiedFailed    = "ClusterInstallFailed"
	copiedStopped   = "ClusterInstallStopped"
)

var imageInstalls = snapshot.Declare[imageInstall](snapshot.Input{
	Kind:           object.Kind{Group: kinds.InstallerGroup, Version: "v1alpha1", Name: "ImageClusterInstall", Resource: "imageclusterinstalls"},
	KeepConditions: object.Wanted{completed: object.True, failed: object.False, requirementsMet: object.True},
})

// imageInstall is an ImageClusterInstall, which boots one host from an image that is already installed.
type imageInstall struct {
	object.Object
	Spec struct {
		Host object.Key `json:"bareMetalHostRef"`
	} `json:"spec"`
	Status struct {
		Booted     object.Time           `json:"bootTime"`
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`

	// timeout is zero unless an annotation sets one.
	timeout time.Duration
}

// Conditions implements snapshot.Conditioned.
func (i *imageInstall) Conditions() *object.KeptConditions { return &i.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (i *imageInstall) Prepare([]byte) error {
	i.timeout, _ = time.ParseDuration(i.Annotations["imageclusterinstall."+kinds.InstallerGroup+"/install-timeout"]) // The operator ignores a bad one too.
	return nil
}

// installer is what a ClusterDeployment's clusterInstallRef leads to. At most one of agent and image is set.
type installer struct {
	*object.Object
	conditions *object.KeptConditions
	agent      *kinds.AgentClusterInstall
	image      *imageInstall
	// table is nil unless the reference is to one of those two kinds.
	table *snapshot.Table
}

var noConditions = new(object.KeptConditions)

func (h *hub) installerOf(d *kinds.ClusterDeployment) installer {
	found := installer{conditions: noConditions}
	switch {
	case d.Spec.Installer == nil:
	case d.Spec.Installer.Kind == kinds.AgentClusterInstalls.Kind.Name:
		if found.table, found.agent = h.agentInstalls.Table, h.agentInstalls.Get(installerKey(d)); found.agent != nil {
			found.Object, found.conditions = &found.agent.Object, found.agent.Conditions()
		}
	case d.Spec.Installer.Kind == imageInstalls.Kind.Name:
		if found.table, found.image = h.imageInstalls.Table, h.imageInstalls.Get(installerKey(d)); found.image != nil {
			found.Object, found.conditions = &found.image.Object, found.image.Conditions()
		}
	}
	return found
}

func installerKey(d *kinds.ClusterDeployment) object.Key {
	return object.Key{Namespace: d.Namespace, Name: d.Spec.Installer.Name}
}

func (i installer) exists() bool { return i.Object != nil }

// installerDoubt says why an install's installer may exist, although it was not found.
func (in *install) installerDoubt() string {
	if in.installer.table == nil || in.installer.exists() {
		return ""
	}
	return in.installer.table.Doubt(installerKey(in.ClusterDeployment))
}

// installing is false while a failed preparation is retried, which goes on without end.
func (i installer) installing() bool {
	if i.image != nil {
		return !i.image.Status.Booted.IsZero()
	}
	return i.conditions.Get(completed).Reason == "InstallationInProgress" && !i.conditions.Is(preparationFailed, object.True)
}

func (i installer) held() bool {
	return i.agent != nil && i.agent.Spec.Held || i.conditions.Get(completed).Reason == "InstallationOnHold"
}

func (i installer) says(types ...string) string { return says(i.Object, i.conditions, types...) }
