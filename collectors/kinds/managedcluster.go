// Package kinds declares the kinds that more than one collector reads. Each has
// one input and one small struct, so that its objects are decoded and stored once.
package kinds

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// ClusterGroup is the API group of clusters, their sets and placements.
const ClusterGroup = "cluster.open-cluster-management.io"

// The taints that the hub sets from a cluster's Available condition.
const (
	TaintUnreachable = ClusterGroup + "/unreachable"
	TaintUnavailable = ClusterGroup + "/unavailable"
)

// RegistryAnnotation holds the mirrors that an image registry has given a cluster.
const RegistryAnnotation = "open-cluster-management.io/image-registries"

// The annotations that say how a cluster's agent is set up.
const (
	KlusterletConfigAnnotation = "agent.open-cluster-management.io/klusterlet-config"
	DeployModeAnnotation       = "import.open-cluster-management.io/klusterlet-deploy-mode"
)

// maxTaints is far above real use. Each taint is held against every placement's tolerations.
const maxTaints = 100

// ManagedClusters are the clusters of a fleet.
var ManagedClusters = snapshot.Declare[ManagedCluster](snapshot.Input{
	Kind:           object.Kind{Group: ClusterGroup, Version: "v1", Name: "ManagedCluster", Resource: "managedclusters"},
	KeepAnnotation: snapshot.Keys(RegistryAnnotation, KlusterletConfigAnnotation, DeployModeAnnotation),
	KeepConditions: object.Wanted{ClusterAvailable: object.True, ClusterJoined: object.True, ClusterAccepted: object.True, ClusterImported: object.True},
})

// The conditions of a ManagedCluster.
const (
	ClusterAvailable = "ManagedClusterConditionAvailable"
	ClusterJoined    = "ManagedClusterJoined"
	ClusterAccepted  = "HubAcceptedManagedCluster"
	ClusterImported  = "ManagedClusterImportSucceeded"
)

// ManagedCluster is one cluster as its hub sees it.
type ManagedCluster struct {
	object.Object
	Spec struct {
		HubAcceptsClient bool    `json:"hubAcceptsClient"`
		Taints           []Taint `json:"taints"`
	} `json:"spec"`
	Status struct {
		Claims      Pairs                 `json:"clusterClaims"`
		Conditions  object.KeptConditions `json:"conditions"`
		Allocatable Capacity              `json:"allocatable"`
	} `json:"status"`

	// AllLabels takes the place of Labels. A placement may select by any of them.
	AllLabels Pairs `json:"-"`
	Joined    bool  `json:"-"`
	// ImportDisabled means that someone has told the hub not to import the cluster.
	ImportDisabled bool `json:"-"`
	// InstalledByHub means that the cluster can join only once the hub has installed it.
	InstalledByHub bool `json:"-"`
}

// Capacity changes whenever a node of the cluster comes or goes.
type Capacity struct {
	CPU    object.Quantity `json:"cpu"`
	Memory object.Quantity `json:"memory"`
}

// WithoutFigures implements snapshot.Measurable.
func (c *ManagedCluster) WithoutFigures() snapshot.Item {
	rest := *c
	rest.Status.Allocatable = Capacity{}
	return &rest
}

// Conditions implements snapshot.Conditioned.
func (c *ManagedCluster) Conditions() *object.KeptConditions { return &c.Status.Conditions }

// EachLabel implements check.Member.
func (c *ManagedCluster) EachLabel() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, label := range c.AllLabels {
			if !yield(label.Name, label.Value) {
				return
			}
		}
	}
}

// Available reports whether the cluster's agent is in touch and says that all is well.
func (c *ManagedCluster) Available() bool { return c.Conditions().Is(ClusterAvailable, object.True) }

// AvailabilityChanged is when the Available condition last did.
func (c *ManagedCluster) AvailabilityChanged() object.Time {
	return c.Conditions().Get(ClusterAvailable).Changed
}

// Prepare implements snapshot.Preparer.
func (c *ManagedCluster) Prepare([]byte) error {
	if len(c.Spec.Taints) > maxTaints {
		return snapshot.PastLimit(fmt.Errorf("it has %d taints, and fleetdrift's limit is %d", len(c.Spec.Taints), maxTaints))
	}
	// If such a time were taken for null, every toleration of the taint would count as expired.
	if slices.ContainsFunc(c.Spec.Taints, func(t Taint) bool { return t.Added.Garbled }) {
		return errors.New("the timeAdded of a taint does not parse")
	}
	_, c.ImportDisabled = c.Annotations["import.open-cluster-management.io/disable-auto-import"]
	c.InstalledByHub = slices.Contains([]string{"hive", "assisted-installer"}, c.Annotations["open-cluster-management/created-via"])
	c.AllLabels, c.Joined = pairsOf(c.Labels), c.Conditions().Is(ClusterJoined, object.True)
	c.Status.Claims = slices.Clone(c.Status.Claims) // This drops the spare capacity.
	return nil
}

// Taint keeps a cluster out of the placements that do not tolerate it.
type Taint struct {
	Key    string      `json:"key"`
	Value  string      `json:"value"`
	Effect string      `json:"effect"`
	Added  object.Time `json:"timeAdded"`
}

// BuiltIn reports whether the hub sets the taint, rather than a person.
func (t *Taint) BuiltIn() bool { return t.Key == TaintUnreachable || t.Key == TaintUnavailable }

func (t *Taint) String() string {
	if t.Value == "" {
		return t.Key + ":" + t.Effect
	}
	return t.Key + "=" + t.Value + ":" + t.Effect
}

// Pairs are a cluster's labels or claims. For so few, a slice is half the size of a map.
type Pairs []Pair

// Pair is one label or claim.
type Pair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// pairsOf sorts, so that two versions of a cluster with the same labels are equal.
func pairsOf(entries map[string]string) Pairs {
	ps := make(Pairs, 0, len(entries))
	for name, value := range entries {
		ps = append(ps, Pair{name, value})
	}
	slices.SortFunc(ps, func(a, b Pair) int { return strings.Compare(a.Name, b.Name) })
	return ps
}

// Lookup lets the last of two claims of one name win, as the scheduler does.
func (ps Pairs) Lookup(name string) (value string, found bool) {
	for _, p := range slices.Backward(ps) {
		if p.Name == name {
			return p.Value, true
		}
	}
	return "", false
}

// Get returns "" for a name that is absent.
func (ps Pairs) Get(name string) string {
	value, _ := ps.Lookup(name)
	return value
}
