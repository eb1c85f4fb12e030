package collectors

import (
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

// giveWay says which findings of the progress collector are dropped, because a better one explains them.
func giveWay(all []*check.Check) []check.Cause {
	var precise []string
	for _, c := range all {
		if !c.Generic && c.ID != rolloutStalled {
			precise = append(precise, c.ID)
		}
	}
	return []check.Cause{
		{
			Of: check.AnyOf(precise...), Join: check.SameSubject, Explains: stuck,
			Why: "Another collector says more about the same object.",
		},
		{
			Of: check.Findings(rolloutStalled), Join: check.SameSubject, Explains: check.Findings(objectStalled),
			Why: "It says why the pool is still updating. A Degraded pool has a fault besides.",
		},
		{
			Of: check.AnyOf(installDisagreement, installStalled, importStalled, powerStateStuck, clusterDeletion), Join: check.SameCluster,
			Explains: stuck.On("ManagedCluster", "ClusterDeployment", "ClusterDeprovision", "AgentClusterInstall", "InfraEnv", "Agent", "BareMetalHost"),
			Why:      "The installs collector judges a cluster's objects together.",
		},
		{
			Of: check.Findings(installStalled), Join: check.Blames, Explains: stuck.On("BareMetalHost"),
			Why: "The install names its hosts, in whatever namespace they are.",
		},
		{
			Of: check.Findings(workStalled), Join: check.SameCluster, Explains: stuck.On("ManagedClusterAddOn"),
			Why: "An add-on arrives as a work.",
		},
		{
			Of: stuck.On("HostedCluster"), Join: check.SameCluster, Explains: stuck.On("ManagedCluster", "NodePool"),
			Why: "A hosted cluster's nodes and agent need its control plane.",
		},
		{
			Of: stuck.On("MultiClusterEngine"), Join: check.Anywhere, Explains: stuck.On("MultiClusterHub"),
			Why: "The hub waits for its engine.",
		},
		{
			Of: check.AnyOf(nodeMachineMismatch, subscriptionBlocked, subscriptionStalled), Join: check.Blames,
			Explains: stuck.On("Machine", "CatalogSource", "InstallPlan", "ClusterServiceVersion"),
			Why:      "The finding on a node or a Subscription names this object, and says what it holds up.",
		},
		{
			Of: check.AnyOf(subscriptionBlocked, subscriptionStalled), Join: check.SameNamespace, Explains: stuck.On("Subscription"),
			Why: "OLM copies one failure to every Subscription of a namespace.",
		},
		{
			Of: stuck.On("InstallPlan", "ClusterServiceVersion"), Join: check.SameNamespace, Explains: stuck.On("Subscription"),
			Why: "OLM resolves and installs a namespace as a whole.",
		},
		{
			Of: stuck.On("CatalogSource"), Join: check.Join{Cause: check.ToNamespace, Effect: toCatalogNamespaces}, Explains: stuck.On("Subscription"),
			Why: "OLM asks every catalog within reach, so one that is dead stops it.",
		},
		holdsNamespace(check.AnyOf(objectDeletionStuck, clusterDeletion)),
		holdsNamespace(check.AnyOf(clusterInconsistent, addOnUndelivered, workStalled).Because("DeletionHeld")),
	}
}

func holdsNamespace(deletions check.Selector) check.Cause {
	return check.Cause{
		Of: deletions, Join: check.Join{Cause: toHeldNamespace, Effect: check.ToSubject},
		Explains: check.Findings(objectDeletionStuck, "Finalizer", "ContentRemains").On("Namespace"),
		Why:      "A namespace goes only after its contents, and after the cluster that it is named for.",
	}
}

func toCatalogNamespaces(f *check.Fault) []check.Link {
	return append(check.ToNamespace(f), check.LinkToNamespace(kinds.MarketplaceNamespace))
}

func toHeldNamespace(f *check.Fault) []check.Link {
	if *f.Subject.Kind == kinds.ManagedClusters.Kind {
		return []check.Link{check.LinkToNamespace(f.Subject.Name)}
	}
	return check.ToNamespace(f)
}
