package collectors

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

// causes says which findings explain which. Where several rows apply to a finding, the first wins.
var causes = slices.Concat(outageCauses, installCauses, deliveryCauses, clusterCauses, requestCauses, placementCauses, machineCauses)

var (
	barredByTaint   = check.Findings(clusterUnselected, "TaintNotTolerated", "TolerationExpired")
	barredForOutage = barredByTaint.Where("taint", kinds.TaintUnreachable, kinds.TaintUnavailable)
	// clusterAway picks whatever says best why a cluster is not available.
	clusterAway = check.AnyOf(objectFailed, objectStalled, importStalled, powerStateStuck).
			Because("Offline", "Unavailable", "NeverJoined", "NotRejoined", "NotResuming").On("ManagedCluster", "ClusterDeployment")
)

var outageCauses = []check.Cause{
	{
		Of: clusterAway, Join: check.SameCluster, Explains: barredForOutage,
		Why: "The hub taints a cluster that is away.",
	},
	{
		Of: check.AnyOf(installStalled, installDisagreement), Join: check.SameCluster, Explains: barredForOutage,
		Why: "A cluster is tainted until it has been installed and has joined.",
	},
	{
		Of: check.Findings(clusterInconsistent, "TaintStale"), Join: check.SameCluster, Explains: barredForOutage,
		Why: "The taint that bars the cluster should have gone.",
	},
	{
		Of: clusterAway, Join: check.SameCluster, Explains: check.AnyOf(requestStalled, requestFailed).Because("Configuration", "Upgrade"),
		Why: "No policy or upgrade reaches a cluster that is away.",
	},
	{
		Of: clusterAway, Join: check.SameCluster, Explains: stuck.On("ClusterGroupUpgrade", "ClusterSync"),
		Why: "No policy or SyncSet reaches a cluster that is away.",
	},
	{
		Of: clusterAway, Join: check.SameCluster,
		Explains: check.AnyOf(statusUnreliable, clusterInconsistent).Because("CompliantButOffline", "CompliantByOmission", "AddOnStillAvailable"),
		Why:      "A cluster that is away cannot take back what it last said.",
	},
}

var installCauses = append(oneCause(check.SameDependency, "Hive has not acted on these deployments, and has left no error on them.",
	check.Findings(installDisagreement, "CompletionNotCopied"), check.Findings(installDisagreement, "FailureNotReported"),
	check.Findings(powerStateStuck, "NotResuming"), check.Findings(powerStateStuck, "NotHibernating"),
), []check.Cause{
	{
		Of: check.Findings(clusterDeletion, "HostHeld"), Join: check.SameCluster, Explains: check.Findings(clusterDeletion, "Finalizer"),
		Why: "A cluster goes only after its hosts.",
	},
	{
		Of: check.Findings(clusterDeletion), Join: check.SameCluster, Explains: check.Findings(clusterInconsistent, "DeletionHeld"),
		Why: "It is one cluster that is being taken down.",
	},
	{
		Of: check.AnyOf(installStalled, installDisagreement), Join: check.SameCluster, Explains: check.AnyOf(requestFailed, requestStalled).Because("Installation"),
		Why: "A request only waits for the install of its cluster.",
	},
	{
		Of: check.Findings(installDisagreement), Join: check.SameCluster,
		Explains: check.Findings(requestDisagreement, "InstallStatusStale", "CompletionNotReported"),
		Why:      "A request copies its status from the objects that disagree.",
	},
	{
		Of: check.Findings(clusterDeletion), Join: check.SameCluster, Explains: check.Findings(requestStalled, "Deletion"),
		Why: "A request goes only after its cluster.",
	},
	{
		Of: check.Findings(installDisagreement, "InstanceStale"), Join: check.SameDependency, Explains: check.Findings(installDisagreement, "SpecNotApplied"),
		Why: "An edit that has left no error behind has not been seen by siteconfig, which does not update other instances either.",
	},
}...)

var deliveryCauses = slices.Concat(
	[]check.Cause{
		{
			Of: check.Findings(clusterInconsistent, "DeletionHeld"), Join: check.SameCluster, Explains: check.Findings(objectDeletionStuck).On("ManagedClusterAddOn", "Policy"),
			Why: "These are deleted together with their cluster.",
		},
		{
			Of: check.Findings(clusterInconsistent, "TaintMissing"), Join: check.SameCluster, Explains: check.Findings(clusterInconsistent, "AddOnStillAvailable"),
			Why: "The controller that taints a cluster also marks its add-ons.",
		},
		{
			Of: check.Findings(addOnUndelivered, "PlacementNotFound"), Join: check.SameSubject, Explains: check.Findings(addOnUndelivered, "NotRemoved"),
			Why: "The add-on is to be removed only because its placement is missing.",
		},
		{
			Of: check.Findings(addOnUndelivered, "PlacementNotFound"), Join: check.Through, Explains: check.Findings(addOnUndelivered, "DeletionHeld"),
			Why: "The add-on was deleted because its placement is missing.",
		},
	},
	oneCause(check.Anywhere, "The registration controller sets and removes every taint.",
		check.Findings(clusterInconsistent, "TaintStale"), check.Findings(clusterInconsistent, "TaintMissing")),
	oneCause(check.Anywhere, "The add-on manager creates and removes every add-on.",
		check.Findings(addOnUndelivered, "NotCreated"), check.Findings(addOnUndelivered, "NotRemoved")),
	oneCause(check.Anywhere, "The propagator writes every replica, and the status of every root.",
		check.Findings(replicaMismatch, "NotReplicated"), check.Findings(replicaMismatch, "Outdated"), check.Findings(replicaMismatch, "NotRemoved"),
		check.Findings(replicaMismatch, "RootGone"), check.Findings(statusUnreliable, "RootStatusStale")),
	oneCause(check.SameCluster, "A cluster's agent applies and removes its works, for which its add-ons and its own deletion wait.",
		check.Findings(workStalled, "NeverApplied"), check.Findings(workStalled, "StaleGeneration"), check.Findings(workStalled, "DeletionHeld"),
		check.Findings(addOnUndelivered, "DeletionHeld"), check.Findings(clusterInconsistent, "DeletionHeld")),
)

// oneCause is for the symptoms of one dead controller, which has no finding of its own. The first of them that is there explains the rest.
func oneCause(join check.Join, why string, symptoms ...check.Selector) (rows []check.Cause) {
	for i, first := range symptoms {
		for _, later := range symptoms[i+1:] {
			rows = append(rows, check.Cause{Of: first, Join: join, Explains: later, Why: why})
		}
	}
	return rows
}

var clusterCauses = append(oneCause(check.Anywhere, "The same controllers create, start and look after every Machine.",
	check.Findings(machineUnreconciled, "ProviderUnreachable"), check.Findings(machineUnreconciled, "NoPhase"), check.Findings(machineUnreconciled, "ReplicasMissing"),
), []check.Cause{
	{
		Of: check.Findings(subscriptionBlocked, "CatalogMissing", "CatalogDown", "OrphanedCSV"), Join: check.SameNamespace,
		Explains: check.Findings(subscriptionBlocked, "Unresolvable"),
		Why:      "OLM copies one failure to every Subscription of a namespace.",
	},
	{
		Of: check.Findings(nodeMachineMismatch), Join: check.Blames, Explains: stuck.On("Machine"),
		Why: "The Machine has a live node, which the usual remedy would remove.",
	},
	{
		Of: check.Findings(configUnapplied, "BlocksPool"), Join: check.Blames, Explains: stuck.On("MachineConfigPool"),
		Why: "Nothing is rendered for a pool while a config for it fails.",
	},
	{
		Of: check.Findings(rolloutStalled), Join: check.Through, Explains: stuck.On("ClusterOperator"),
		Why: "The machine config operator waits for its pools.",
	},
	{
		Of: stuck.On("MachineConfigPool"), Join: check.Through, Explains: stuck.On("ClusterOperator"),
		Why: "The machine config operator waits for its pools.",
	},
	{
		Of: stuck.On("ClusterOperator"), Join: check.Through, Explains: stuck.On("ClusterVersion"),
		Why: "An upgrade waits for each operator.",
	},
}...)

var requestCauses = []check.Cause{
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
}

var placementCauses = []check.Cause{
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
}

var machineCauses = []check.Cause{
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
