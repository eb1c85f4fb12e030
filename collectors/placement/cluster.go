package placement

import (
	"errors"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	group = "cluster.open-cluster-management.io"

	clusterSetLabel = group + "/clusterset"
	// The hub sets these two from a cluster's Available condition.
	taintUnreachable = group + "/unreachable"
	taintUnavailable = group + "/unavailable"
)

// The effects of a taint.
const (
	noSelect       = "NoSelect"
	noSelectIfNew  = "NoSelectIfNew"
	preferNoSelect = "PreferNoSelect"
)

var clusterKind = object.Kind{Group: group, Version: "v1", Name: "ManagedCluster", Resource: "managedclusters"}

var clusters = snapshot.Declare[cluster](snapshot.Input{
	Kind:           clusterKind,
	KeepAnnotation: func(key string) bool { return key == registryAnnotation },
})

// Clusters is the input of the objects that the target_cluster label names.
func Clusters() *snapshot.Input { return clusters.Input }

// cluster is a ManagedCluster.
type cluster struct {
	object.Object
	Spec struct {
		HubAcceptsClient bool    `json:"hubAcceptsClient"`
		Taints           []taint `json:"taints"`
	} `json:"spec"`
	Status struct {
		Claims     pairs `json:"clusterClaims"`
		Conditions []struct {
			Type   string `json:"type"`
			Status string `json:"status"`
		} `json:"conditions"`
		Allocatable struct {
			CPU    object.Quantity `json:"cpu"`
			Memory object.Quantity `json:"memory"`
		} `json:"allocatable"`
	} `json:"status"`

	// labels take the place of Object.Labels.
	labels pairs
	joined bool
}

// Prepare implements snapshot.Preparer.
func (c *cluster) Prepare([]byte) error {
	if err := firstExceeded(extent{"taints", len(c.Spec.Taints), maxTaints}); err != nil {
		return snapshot.PastLimit(err)
	}
	if slices.ContainsFunc(c.Spec.Taints, func(t taint) bool { return t.Added.Garbled }) {
		return errors.New("the timeAdded of a taint does not parse") // taken for null, it would expire every toleration
	}
	for _, condition := range c.Status.Conditions {
		c.joined = c.joined || condition.Type == "ManagedClusterJoined" && condition.Status == object.True
	}
	c.labels, c.Status.Claims = pairsOf(c.Labels), slices.Clone(c.Status.Claims) // without spare capacity
	c.Labels, c.Status.Conditions = nil, nil
	return nil
}

type taint struct {
	Key    string      `json:"key"`
	Value  string      `json:"value"`
	Effect string      `json:"effect"`
	Added  object.Time `json:"timeAdded"`
}

func (t *taint) builtIn() bool { return t.Key == taintUnreachable || t.Key == taintUnavailable }

func (t *taint) String() string {
	if t.Value == "" {
		return t.Key + ":" + t.Effect
	}
	return t.Key + "=" + t.Value + ":" + t.Effect
}
