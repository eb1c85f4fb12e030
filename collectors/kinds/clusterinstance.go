package kinds

import (
	"maps"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	siteconfigGroup    = "siteconfig.open-cluster-management.io"
	requestLabelPrefix = "provisioningrequest."
)

// RenderingSteps are the conditions that an instance passes before its cluster is installed.
var RenderingSteps = []string{"ClusterInstanceValidated", "RenderedTemplates", "RenderedTemplatesValidated", "RenderedTemplatesApplied"}

// ClusterInstances describe the clusters that siteconfig installs.
var ClusterInstances = snapshot.Declare[ClusterInstance](snapshot.Input{
	Kind:           object.Kind{Group: siteconfigGroup, Name: "ClusterInstance", Resource: "clusterinstances"},
	KeepConditions: object.Wanted{"Provisioned": object.Unquoted}.And(object.True, RenderingSteps...),
})

// ClusterInstance keeps only the cluster's name of its spec, which holds BMC addresses and install-config overrides.
type ClusterInstance struct {
	object.Object
	Spec struct {
		Cluster string `json:"clusterName"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64                 `json:"observedGeneration"`
		Conditions         object.KeptConditions `json:"conditions"`
		// GaveUp is set when siteconfig has paused the instance by itself.
		GaveUp *struct {
			At     object.Time    `json:"timeSet"`
			Reason object.Message `json:"reason"`
		} `json:"paused"`

		// Prepare sums these two up, and drops them.
		Manifests []renderedManifest `json:"manifestsRendered"`
		Reinstall *struct {
			Conditions object.Conditions `json:"conditions"`
		} `json:"reinstall"`
	} `json:"status"`

	// Paused means that it has the annotation, whoever set it.
	Paused bool `json:"-"`
	// Replacing means that siteconfig is deleting some of its objects, or is reinstalling the cluster.
	Replacing bool `json:"-"`
	// ReinstallRefusal is why a reinstall was refused or has failed.
	ReinstallRefusal string `json:"-"`
	// RenderedCluster means that it has made a ManagedCluster.
	RenderedCluster bool `json:"-"`
	// requests are the labels that name the ProvisioningRequest that made it, one for each API group.
	requests Pairs
}

type renderedManifest struct {
	Kind   string `json:"kind"`
	Status string `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (i *ClusterInstance) Conditions() *object.KeptConditions { return &i.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (i *ClusterInstance) Prepare([]byte) error {
	_, i.Paused = i.Annotations["clusterinstance."+siteconfigGroup+"/paused"]
	i.RenderedCluster = slices.Contains(i.Status.Manifests, renderedManifest{ManagedClusters.Kind.Name, "rendered"})
	i.Replacing = slices.ContainsFunc(i.Status.Manifests, func(m renderedManifest) bool { return m.Status == "deletion-in-progress" })
	if reinstall := i.Status.Reinstall; reinstall != nil {
		c := reinstall.Conditions.Get("ReinstallRequestProcessed")
		if i.Replacing = i.Replacing || c.Reason == "Initialized" || c.Reason == "InProgress"; c.Reason == "Failed" {
			i.ReinstallRefusal = quote.Excerpt(c.Message)
		}
	}
	i.Status.Manifests, i.Status.Reinstall = nil, nil

	requests := maps.Clone(i.Labels)
	maps.DeleteFunc(requests, func(key, _ string) bool { return !strings.HasPrefix(key, requestLabelPrefix) })
	i.requests = pairsOf(requests)
	return nil
}

// Provisioned is siteconfig's summary of the install.
func (i *ClusterInstance) Provisioned() object.Condition { return i.Conditions().Get("Provisioned") }

// Request returns the name of the ProvisioningRequest of an API group that made the instance, or "".
func (i *ClusterInstance) Request(group string) string {
	return i.requests.Get(requestLabelPrefix + group + "/name")
}

// InstanceRef is the label that names the ClusterInstance which rendered an object. It is empty if none did.
type InstanceRef string

func instanceOf(o *object.Object) InstanceRef {
	return InstanceRef(o.Labels[siteconfigGroup+"/owned-by"])
}

// Key returns that of the instance.
func (r InstanceRef) Key() object.Key {
	namespace, name, _ := strings.Cut(string(r), "_")
	return object.Key{Namespace: namespace, Name: name}
}
