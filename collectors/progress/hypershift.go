package progress

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow openshift/hypershift.

// hosted reads a HostedCluster and a NodePool alike.
type hosted struct {
	object.Object
	Spec struct {
		PausedUntil string `json:"pausedUntil"`
		Cluster     string `json:"clusterName"`
		Replicas    *int32 `json:"replicas"`
	} `json:"spec"`
	Status struct {
		Replicas   int32                 `json:"replicas"`
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (h *hosted) Conditions() *object.KeptConditions { return &h.Status.Conditions }

func declareHosted(name, resource string, wanted object.Wanted) snapshot.Typed[hosted] {
	kind := object.Kind{Group: "hypershift.openshift.io", Version: "v1beta1", Name: name, Resource: resource}
	return snapshot.Declare[hosted](snapshot.Input{Kind: kind, KeepConditions: wanted})
}

var hostedPaused = nearby("spec.pausedUntil is true, or is still to come", func(h *hosted, n *near) bool {
	until, _ := time.Parse(time.RFC3339, h.Spec.PausedUntil) // Anything but a time gives one that has passed.
	return kinds.IsTrue(h.Spec.PausedUntil) || until.After(n.now)
})

const neverHosted = "delete the control plane's namespace or its etcd volumes"

var hostedClusters = row[hosted]{
	input: declareHosted("HostedCluster", "hostedclusters", object.Wanted{
		"ValidConfiguration": object.True, "ValidReleaseImage": object.True, "SupportedHostedCluster": object.True,
		"Available": object.True, "Degraded": object.False,
	}),
	cluster: itsName[hosted],
	atRest:  []test[hosted]{hostedPaused},
	blank:   noConditions[hosted](),
	rules: []rule[hosted]{
		{reason: invalid, limit: 30 * time.Minute, on: isFalse("ValidConfiguration", "ValidReleaseImage", "SupportedHostedCluster")},
		{reason: unavailable, limit: 30 * time.Minute, on: isFalse("Available")},
		{reason: degraded, limit: time.Hour, on: isTrue("Degraded")},
	},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE describe hostedcluster $NAME",
		Then:    "Look at the pods of its control plane, whose namespace is named after the HostedCluster's namespace and name.", Never: neverHosted,
	},
}

var nodePools = row[hosted]{
	input: declareHosted("NodePool", "nodepools", object.Wanted{
		"ValidReleaseImage": object.True, "ValidMachineConfig": object.True, "ValidGeneratedPayload": object.True,
		"ValidTuningConfig": object.True, "ValidPlatformImage": object.True, "ValidArchPlatform": object.True, "UpdateManagementEnabled": object.True,
		"Ready": object.True, "AllMachinesReady": object.True, "UpdatingVersion": object.Unknown, "UpdatingConfig": object.Unknown,
	}),
	cluster: func(p *hosted, _ *hub) object.Key { return object.Key{Namespace: p.Namespace, Name: p.Spec.Cluster} },
	atRest:  []test[hosted]{hostedPaused, own("spec.replicas is 0", func(p *hosted) bool { return p.Spec.Replicas != nil && *p.Spec.Replicas == 0 })},
	blank:   noConditions[hosted](),
	rules: []rule[hosted]{
		{reason: invalid, limit: time.Hour, on: isFalse(
			"ValidReleaseImage", "ValidMachineConfig", "ValidGeneratedPayload", "ValidTuningConfig", "ValidPlatformImage", "ValidArchPlatform", "UpdateManagementEnabled",
		)},
		{reason: failed, limit: 30 * time.Minute, on: either(falseBecause("UpdatingVersion", "InplaceUpgradeFailed"), falseBecause("UpdatingConfig", "InplaceUpgradeFailed"))},
		{reason: notReady, limit: time.Hour, on: isFalse("Ready"), quote: []string{"AllMachinesReady"}},
		{
			reason: updating, limit: 2 * time.Hour, on: isTrue("UpdatingVersion", "UpdatingConfig"),
			plus: growing("1h for each node", func(p *hosted) time.Duration { return times(p.Status.Replicas, time.Hour) }),
		},
	},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE describe nodepool.hypershift.openshift.io $NAME",
		Then:    "Look at its machines with `oc get machines.cluster.x-k8s.io -A`.", Never: neverHosted,
	},
}
