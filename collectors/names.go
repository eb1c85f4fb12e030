package collectors

import "github.com/fleetdrift/fleetdrift/internal/check"

// The checks that the tables of causes name.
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

	installDisagreement = "cluster_install_disagreement"
	installStalled      = "cluster_install_stalled"
	importStalled       = "cluster_import_stalled"
	powerStateStuck     = "cluster_power_state_stuck"
	clusterDeletion     = "cluster_deletion_stuck"

	clusterInconsistent = "managed_cluster_inconsistent"
	addOnUndelivered    = "addon_undelivered"
	replicaMismatch     = "policy_replica_mismatch"
	statusUnreliable    = "policy_status_unreliable"
	workStalled         = "manifest_work_stalled"

	rolloutStalled      = "pool_rollout_stalled"
	configUnapplied     = "pool_config_unapplied"
	nodeMachineMismatch = "node_machine_mismatch"
	machineUnreconciled = "machine_unreconciled"

	subscriptionBlocked = "subscription_blocked"
	subscriptionStalled = "subscription_stalled"

	objectFailed        = "object_failed"
	objectStalled       = "object_stalled"
	objectUnreconciled  = "object_unreconciled"
	objectDeletionStuck = "object_deletion_stuck"
)

// stuck picks all findings of the progress collector.
var stuck = check.AnyOf(objectFailed, objectStalled, objectUnreconciled, objectDeletionStuck)
