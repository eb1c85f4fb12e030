package collectors

import (
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

// The checks that the table names.
const (
	requestDisagreement = "provisioning_request_disagreement"
	requestFailed       = "provisioning_request_failed"
	requestStalled      = "provisioning_request_stalled"

	placementMisconfigured = "placement_misconfigured"
	clusterUnselected      = "placement_cluster_unselected"
	placementUnsatisfied   = "placement_unsatisfied"
	registryUncovered      = "image_registry_cluster_uncovered"
	registryMisconfigured  = "image_registry_misconfigured"

	machineDrift                 = "machine_spec_drift"
	machineInfrastructureMissing = "machine_infrastructure_missing"
	machineSyncFailing           = "machine_sync_failing"
	machineSyncLagging           = "machine_sync_lagging"
	machineMigrationStuck        = "machine_migration_stuck"

	objectFailed        = "object_failed"
	objectStalled       = "object_stalled"
	objectUnreconciled  = "object_unreconciled"
	objectDeletionStuck = "object_deletion_stuck"
)

var (
	barredByTaint = check.Findings(clusterUnselected, "TaintNotTolerated", "TolerationExpired")
	stuck         = check.AnyOf(objectFailed, objectStalled, objectUnreconciled, objectDeletionStuck)
	// A cluster that is away has one of the hub's own taints.
	clusterAway = check.Selector{Checks: []string{objectFailed, objectStalled}, Reasons: []string{"Offline", "Unavailable", "NeverJoined"}}.On("ManagedCluster")
)

// causes says which findings explain which. Where several rows apply to a finding, the first wins.
var causes = []check.Cause{
	{
		Of: clusterAway, Join: check.SameCluster, Explains: barredByTaint.Where("taint", kinds.TaintUnreachable, kinds.TaintUnavailable),
		Why: "The hub taints a cluster that is away.",
	},
	{
		Of: clusterAway, Join: check.SameCluster, Explains: check.Findings(requestStalled, "Configuration", "Upgrade"),
		Why: "No policy or upgrade reaches a cluster that is away.",
	},
	{
		Of: clusterAway, Join: check.SameCluster, Explains: stuck.On("ClusterGroupUpgrade", "ClusterSync"),
		Why: "No policy or SyncSet reaches a cluster that is away.",
	},
	{
		Of: stuck.On("MachineConfigPool"), Join: check.Through, Explains: stuck.On("ClusterOperator"),
		Why: "The machine config operator waits for its pools.",
	},
	{
		Of: stuck.On("ClusterOperator"), Join: check.Through, Explains: stuck.On("ClusterVersion"),
		Why: "An upgrade waits for each operator.",
	},

	{
		Of: check.Findings(requestDisagreement, "InstalledAfterTimeout"), Join: check.SameSubject, Explains: check.Findings(requestFailed),
		Why: "The cluster exists, so the usual remedy for a failure would destroy it.",
	},
	{
		Of: check.Findings(requestDisagreement, "FailureNotReported"), Join: check.SameSubject, Explains: check.Findings(requestDisagreement, "InstallStatusStale"),
		Why: "An error in one step freezes every later condition.",
	},
	{
		Of: check.Findings(requestDisagreement, "SpecNotObserved"), Join: check.SameSubject, Explains: check.Findings(requestStalled),
		Why: "A request cannot advance while its controller does not see it.",
	},

	{
		Of: check.Findings(placementMisconfigured), Join: check.SameSubject, Explains: check.Findings(placementUnsatisfied),
		Why: "A placement that cannot use a set lacks that set's clusters.",
	},
	{
		Of: check.Findings(placementMisconfigured), Join: check.Through, Explains: check.Findings(registryMisconfigured, "PlacementBroken"),
		Why: "The registry's placement is the one that is misconfigured.",
	},
	{
		Of: barredByTaint, Join: check.SameSubject, Explains: check.Findings(placementUnsatisfied),
		Why: "The clusters that the placement needs are tainted.",
	},
	{
		Of: check.Findings(clusterUnselected), Join: check.ThroughOnSameCluster,
		Explains: check.Findings(registryUncovered, "Deadlocked", "Offline", "NotJoined", "Tainted", "NotApplied"),
		Why:      "A cluster has the mirrors only while the registry's placement selects it.",
	},
	{
		Of: clusterAway, Join: check.SameCluster, Explains: check.Findings(registryUncovered, "Deadlocked", "Offline", "NotJoined"),
		Why: "A cluster loses its mirrors because it is away.",
	},
	{
		Of: check.Findings(registryUncovered, "Deadlocked"), Join: check.SameSubject, Explains: check.Findings(registryMisconfigured, "UnreachableNotTolerated"),
		Why: "The edit that ends a deadlock is the one that this warning asks for.",
	},
	{
		Of: check.Findings(registryUncovered, "Deadlocked"), Join: check.SameSubject, Explains: check.Findings(registryUncovered, "Offline", "NotJoined"),
		Why: "The edit that ends a deadlock also admits the clusters that are offline or have not joined.",
	},

	{
		Of: check.Findings(machineInfrastructureMissing), Join: check.SameSubject, Explains: check.Findings(machineSyncFailing, "ReadFailed"),
		Why: "The object that the sync controller cannot read is the one that is missing.",
	},
	{
		Of: check.Findings(machineSyncFailing, "ConversionFailed").On("MachineSet"), Join: check.Owner,
		Explains: check.Findings(machineSyncFailing, "ConversionFailed").On("Machine"),
		Why:      "A machine has the fields of its set's template.",
	},
	{
		Of: check.Findings(machineSyncFailing), Join: check.SameSubject, Explains: check.Findings(machineDrift, "SyncFailing"),
		Why: "A field cannot be mirrored while the sync fails.",
	},
	{
		Of: check.Findings(machineSyncLagging), Join: check.SameSubject, Explains: check.Findings(machineDrift, "SyncPending"),
		Why: "A field differs until the sync has caught up.",
	},
	{
		Of: check.Findings(machineSyncFailing), Join: check.SameSubject, Explains: check.Findings(machineMigrationStuck, "NotStarted"),
		Why: "A migration starts only from a synchronized object.",
	},
	{
		Of: check.Findings(machineSyncLagging), Join: check.SameSubject, Explains: check.Findings(machineMigrationStuck, "NotStarted"),
		Why: "A migration starts only once the sync has caught up.",
	},
}
