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
		"Hibernating": object.True, "Ready": object.True, "ClusterInstallCompleted": object.Unquoted, "ClusterInstallStopped": object.Unquoted,
		"Unreachable": object.False, "Provisioned": object.True, "RequirementsMet": object.True,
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
		// Pool is nil unless the cluster was made for a ClusterPool.
		Pool *struct {
			Claimed object.Time `json:"claimedTimestamp"`
		} `json:"clusterPoolRef"`
	} `json:"spec"`
	Status struct {
		PowerState  string                `json:"powerState"`
		Conditions  object.KeptConditions `json:"conditions"`
		InstalledAt object.Time           `json:"installedTimestamp"`
		// Release is the version of OpenShift that it was first installed with.
		Release string `json:"installVersion"`
	} `json:"status"`

	// Paused means that Hive leaves the object alone, and SyncPaused that it applies no SyncSets to the cluster.
	Paused     bool `json:"-"`
	SyncPaused bool `json:"-"`
	// PowerPaused means that Hive leaves the machines as they are, and Protected that it refuses to destroy the cluster.
	PowerPaused bool        `json:"-"`
	Protected   bool        `json:"-"`
	Instance    InstanceRef `json:"-"`
}

// Conditions implements snapshot.Conditioned.
func (d *ClusterDeployment) Conditions() *object.KeptConditions { return &d.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (d *ClusterDeployment) Prepare([]byte) error {
	_, relocating := d.Annotations[HiveGroup+"/relocate"]
	d.Paused = relocating || IsTrue(d.Annotations[HiveGroup+"/reconcile-pause"])
	d.SyncPaused = IsTrue(d.Annotations[HiveGroup+"/syncset-pause"])
	d.PowerPaused = IsTrue(d.Annotations[HiveGroup+"/powerstate-pause"])
	d.Protected = IsTrue(d.Annotations[HiveGroup+"/protected-delete"])
	d.Instance = instanceOf(&d.Object)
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
