package progress

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow openshift/hive.

var notInstalled = own("it is not installed", func(d *kinds.ClusterDeployment) bool { return !d.Spec.Installed })

const readHivePod = "Read the log of the provision or uninstall pod, and check the cloud's credentials and quota."

var hiveRemedy = Remedy{
	Command: "oc -n $NAMESPACE get pods",
	Then:    readHivePod, instead: map[*check.Reason]string{finalizer: readHivePod},
	Never: "delete a ClusterDeployment whose cluster may be running, or remove its finalizer, which leaks cloud resources",
}

var clusterDeployments = row[kinds.ClusterDeployment]{
	input: kinds.ClusterDeployments, looksUp: []*snapshot.Input{kinds.ManagedClusters.Input}, cluster: itsName[kinds.ClusterDeployment],
	atRest: []test[kinds.ClusterDeployment]{
		own("it is paused, or is being relocated", func(d *kinds.ClusterDeployment) bool { return d.Paused }),
		own("it is installed and hibernates", func(d *kinds.ClusterDeployment) bool { return d.Spec.Installed && d.Asleep() }),
	},
	blank: noConditions[kinds.ClusterDeployment](),
	rules: []rule[kinds.ClusterDeployment]{
		{reason: failed, limit: 15 * time.Minute, on: isTrue("ProvisionStopped", "ClusterInstallFailed"), when: notInstalled, quote: []string{"ProvisionFailed"}},
		{reason: retrying, limit: time.Hour, when: notInstalled, on: either(
			isTrue("AuthenticationFailure"), isFalse("RequirementsMet"),
			isTrue("InstallImagesNotResolved", "DNSNotReady", "InstallLaunchError", "ProvisionFailed", "InstallerImageResolutionFailed"),
		)},
		{
			reason: installing, limit: 2 * time.Hour, since: creation[kinds.ClusterDeployment](), quote: []string{"Provisioned"},
			when: own("it is not installed and has no spec.clusterInstallRef", func(d *kinds.ClusterDeployment) bool {
				return !d.Spec.Installed && d.Spec.Installer == nil
			}),
		},
		{
			reason: offline, limit: time.Hour, on: isTrue("Unreachable"), notBefore: timeOf[kinds.ClusterDeployment]("Hibernating"),
			when: nearby("it is installed, and has neither spec.clusterInstallRef nor a ManagedCluster", func(d *kinds.ClusterDeployment, n *near) bool {
				return d.Spec.Installed && d.Spec.Installer == nil && n.cluster() == nil
			}),
		},
	},
	deleted: []rule[kinds.ClusterDeployment]{{reason: finalizer, limit: usualDeletionLimit, quote: []string{"DeprovisionLaunchError"}}},
	remedy:  hiveRemedy,
}

type clusterDeprovision struct {
	object.Object
	Status struct {
		Completed  bool                  `json:"completed"`
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (d *clusterDeprovision) Conditions() *object.KeptConditions { return &d.Status.Conditions }

var clusterDeprovisions = row[clusterDeprovision]{
	input: snapshot.Declare[clusterDeprovision](snapshot.Input{
		Kind:           object.Kind{Group: kinds.HiveGroup, Version: "v1", Name: "ClusterDeprovision", Resource: "clusterdeprovisions"},
		KeepConditions: object.Wanted{"AuthenticationFailure": object.False, "DeprovisionFailed": object.False},
	}),
	cluster: itsName[clusterDeprovision],
	atRest:  []test[clusterDeprovision]{own("status.completed is true", func(d *clusterDeprovision) bool { return d.Status.Completed })},
	rules: []rule[clusterDeprovision]{
		{reason: retrying, limit: time.Hour, on: isTrue("AuthenticationFailure", "DeprovisionFailed")},
		{reason: deprovisioning, limit: 2 * time.Hour, since: creation[clusterDeprovision]()},
	},
	remedy: hiveRemedy,
}

// The failureMessage of each set can quote the Secret that was not applied, so only the conditions are read.
var clusterSyncs = row[kinds.Plain]{
	input: snapshot.Declare[kinds.Plain](snapshot.Input{
		Kind:           object.Kind{Group: "hiveinternal.openshift.io", Version: "v1alpha1", Name: "ClusterSync", Resource: "clustersyncs"},
		KeepConditions: object.Wanted{"Failed": object.False},
	}),
	looksUp: []*snapshot.Input{kinds.ClusterDeployments.Input}, cluster: itsName[kinds.Plain],
	atRest: []test[kinds.Plain]{
		itsDeployment[kinds.Plain]("is paused, has its SyncSets paused, hibernates or is Unreachable", func(d *kinds.ClusterDeployment) bool {
			return d.Paused || d.SyncPaused || d.Asleep() || d.Conditions().Is("Unreachable", object.True)
		}),
	},
	rules: []rule[kinds.Plain]{{reason: retrying, limit: time.Hour, on: isTrue("Failed")}},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE get clustersync $NAME -o yaml",
		Then:    "Read the failureMessage of the set that fails. It can quote a Secret.",
		Never:   "delete a SyncSet whose mode is Sync, which deletes its resources",
	},
}
