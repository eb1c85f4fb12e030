package kinds

import (
	"strconv"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// HiveGroup is the API group of Hive's main kinds.
const HiveGroup = "hive.openshift.io"

// ClusterDeployments are the clusters that Hive installs or has adopted.
var ClusterDeployments = snapshot.Declare[ClusterDeployment](snapshot.Input{
	Kind: object.Kind{Group: HiveGroup, Version: "v1", Name: "ClusterDeployment", Resource: "clusterdeployments"},
	KeepConditions: object.Wanted{
		"Hibernating": object.Unquoted, "Unreachable": object.False, "Provisioned": object.True, "RequirementsMet": object.True,
		"ProvisionStopped": object.False, "ProvisionFailed": object.False, "ClusterInstallFailed": object.False,
		"AuthenticationFailure": object.False, "DNSNotReady": object.False, "InstallLaunchError": object.False,
		"InstallImagesNotResolved": object.False, "InstallerImageResolutionFailed": object.False, "DeprovisionLaunchError": object.False,
	},
})

// ClusterDeployment is Hive's view of a cluster.
type ClusterDeployment struct {
	object.Object
	Spec struct {
		Installed bool `json:"installed"`
		// PowerState does nothing on bare metal.
		PowerState string `json:"powerState"`
		// Installer is nil for a cluster that Hive installs by itself.
		Installer *struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"clusterInstallRef"`
	} `json:"spec"`
	Status struct {
		PowerState string                `json:"powerState"`
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`

	// Paused means that Hive leaves the object alone, and SyncPaused that it applies no SyncSets to the cluster.
	Paused     bool `json:"-"`
	SyncPaused bool `json:"-"`
}

// Conditions implements snapshot.Conditioned.
func (d *ClusterDeployment) Conditions() *object.KeptConditions { return &d.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (d *ClusterDeployment) Prepare([]byte) error {
	_, relocating := d.Annotations[HiveGroup+"/relocate"]
	d.Paused = relocating || IsTrue(d.Annotations[HiveGroup+"/reconcile-pause"])
	d.SyncPaused = IsTrue(d.Annotations[HiveGroup+"/syncset-pause"])
	return nil
}

// Asleep reports whether the cluster hibernates, or has been asked to.
func (d *ClusterDeployment) Asleep() bool {
	return d.Spec.PowerState == "Hibernating" || d.Conditions().Is("Hibernating", object.True)
}

// IsTrue reads a switch that is written as text.
func IsTrue(text string) bool {
	value, _ := strconv.ParseBool(strings.ToLower(text))
	return value
}
