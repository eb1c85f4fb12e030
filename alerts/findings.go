package alerts

import "github.com/fleetdrift/fleetdrift/internal/check"

// Pieces of descriptions.
const (
	namespaced = "{{ $labels.object_namespace }}/{{ $labels.name }}"

	request    = "ProvisioningRequest {{ $labels.name }}{{ with $labels.target_cluster }} (cluster {{ . }}){{ end }}"
	getRequest = "oc get provisioningrequests.clcm.openshift.io {{ $labels.name }} -o yaml"

	registry    = "ManagedClusterImageRegistry " + namespaced
	getRegistry = "oc -n {{ $labels.object_namespace }} get managedclusterimageregistry {{ $labels.name }} -o yaml"

	machine    = "{{ $labels.kind }} " + namespaced + " (authority {{ $labels.authority }})"
	getMachine = `oc -n {{ $labels.object_namespace }} get {{ $labels.kind | toLower }}s.` +
		`{{ if eq $labels.object_namespace "openshift-cluster-api" }}cluster.x-k8s.io{{ else }}machine.openshift.io{{ end }} {{ $labels.name }} -o yaml`

	getProvisioning = "oc get provisioning {{ $labels.name }} -o yaml"
)

// What grouped alerts aggregate away. An outage of 700 clusters must not make 700 alerts.
var (
	perSubject   = []string{check.LabelTargetCluster, "taint"}
	perNamespace = []string{check.LabelName, check.LabelReason, "cluster_set"}
	perHub       = []string{check.LabelNamespace, check.LabelName, check.LabelReason, check.LabelTargetCluster, "taint"}
)

// findingAlerts each fire on the alerting reasons of their checks that have their severity.
var findingAlerts = []findingAlert{
	{
		name: "FleetDriftProvisioningRequestDisagreement", severity: check.Warning, checks: []string{"provisioning_request_disagreement"},
		summary: "A ProvisioningRequest's phase and conditions disagree.", subject: request, command: getRequest,
	},
	{
		name: "FleetDriftProvisioningRequestFailed", severity: check.Warning, checks: []string{"provisioning_request_failed"},
		summary: "A ProvisioningRequest has failed.", subject: request, command: getRequest,
	},
	{
		name: "FleetDriftProvisioningRequestStalled", severity: check.Warning, checks: []string{"provisioning_request_stalled"},
		summary: "A ProvisioningRequest has stopped advancing.", subject: request, command: getRequest,
	},

	{
		name: "FleetDriftPlacementMisconfigured", severity: check.Warning, checks: []string{"placement_misconfigured"}, without: perNamespace,
		summary: "Placements cannot select the clusters that they mean to.",
		subject: "Placements in namespace {{ $labels.object_namespace }}", problem: "They name sets that they cannot use, or cannot be scheduled.",
		command: "oc -n {{ $labels.object_namespace }} get placements,managedclustersetbindings",
	},
	{
		name: "FleetDriftPlacementDecisionsStale", severity: check.Warning, without: perHub,
		checks:  []string{"placement_cluster_unselected", "placement_decision_stale"},
		summary: "Placement decisions are not what the scheduler should have decided.",
		subject: "Placements on this hub", problem: "Their decisions disagree with their specs and the clusters.",
		command: "oc -n open-cluster-management-hub logs deploy/cluster-manager-placement-controller --tail=100",
	},
	{
		name: "FleetDriftPlacementUnsatisfied", severity: check.Warning, checks: []string{"placement_unsatisfied"}, without: perHub,
		summary: "Placements cannot get the clusters that they need.",
		subject: "Placements on this hub", problem: "They have fewer clusters than they need.",
		command: "oc get placements.cluster.open-cluster-management.io -A",
	},
	{
		name: "FleetDriftImageRegistryDeadlocked", severity: check.Critical, checks: []string{"image_registry_cluster_uncovered"}, without: perSubject,
		summary: "Unreachable clusters have lost the image mirrors that they may need to return.", subject: registry, command: getRegistry,
	},
	{
		name: "FleetDriftImageRegistryClusterUncovered", severity: check.Warning, checks: []string{"image_registry_cluster_uncovered"}, without: perSubject,
		summary: "Clusters do not have the image mirrors that are meant for them.", subject: registry, command: getRegistry,
	},
	{
		name: "FleetDriftImageRegistryMisconfigured", severity: check.Warning, checks: []string{"image_registry_misconfigured"},
		summary: "An image registry cannot reach its clusters, or will drop those that go offline.", subject: registry, command: getRegistry,
	},

	{
		name: "FleetDriftMachineSpecDrift", severity: check.Warning, checks: []string{"machine_spec_drift"},
		summary: "Machine API and Cluster API disagree although they claim to be synchronized.",
		subject: "Field {{ $labels.field }} of " + machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineMirrorMissing", severity: check.Warning, checks: []string{"machine_mirror_missing"},
		summary: "A MachineSet or Machine exists in only one of the two APIs.", subject: machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineInfrastructureMissing", severity: check.Warning, checks: []string{"machine_infrastructure_missing"},
		summary: "A Cluster API object refers to a provider object that does not exist.", subject: machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineSyncFailing", severity: check.Warning, checks: []string{"machine_sync_failing"},
		summary: "A MachineSet or Machine cannot be mirrored between the two APIs.", subject: machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineSyncLagging", severity: check.Warning, checks: []string{"machine_sync_lagging"},
		summary: "The mirror of a MachineSet or Machine is behind.", subject: machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineMigrationStuck", severity: check.Warning, checks: []string{"machine_migration_stuck"},
		summary: "A change of authority between Machine API and Cluster API does not complete.", subject: machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineBothActive", severity: check.Critical, checks: []string{"machine_pause_mismatch"},
		summary: "Machine API and Cluster API both act on the same machines.", subject: machine, command: getMachine,
	},
	{
		name: "FleetDriftMachineBothPaused", severity: check.Warning, checks: []string{"machine_pause_mismatch"},
		summary: "Neither Machine API nor Cluster API acts on some machines.", subject: machine, command: getMachine,
	},

	{
		name: "FleetDriftInfrastructureStatusIncomplete", severity: check.Warning, checks: []string{"infrastructure_status_incomplete"},
		summary: "The Infrastructure status is incomplete or contradicts itself.",
		subject: "Field {{ $labels.field }} of Infrastructure {{ $labels.name }} on {{ $labels.platform }}",
		command: "oc get infrastructure {{ $labels.name }} -o yaml",
	},
	{
		name: "FleetDriftMetal3ProvisioningUnreconciled", severity: check.Warning, checks: []string{"metal3_provisioning_unreconciled"},
		summary: "The baremetal operator has not applied a Provisioning.", subject: "Provisioning {{ $labels.name }}", command: getProvisioning,
	},
	{
		name: "FleetDriftMetal3ProvisioningSpecInvalid", severity: check.Warning, checks: []string{"metal3_provisioning_spec_invalid"},
		summary: "A Provisioning has a spec that its operator refuses.",
		subject: "Field {{ $labels.field }} of Provisioning {{ $labels.name }}", command: getProvisioning,
	},
}
