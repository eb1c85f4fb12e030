package kinds

import (
	"maps"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// ClusterInstances describe the clusters that siteconfig installs.
var ClusterInstances = snapshot.Declare[ClusterInstance](snapshot.Input{
	Kind: object.Kind{Group: "siteconfig.open-cluster-management.io", Name: "ClusterInstance", Resource: "clusterinstances"},
})

// ClusterInstance keeps nothing of its spec, which holds BMC addresses and install-config overrides.
type ClusterInstance struct {
	object.Object
	Status struct {
		Conditions object.Conditions `json:"conditions"`
	} `json:"status"`

	Provisioned object.Condition `json:"-"`
	// requests are the labels that name the ProvisioningRequest that made it, one for each API group.
	requests Pairs
}

const (
	requestLabelPrefix = "provisioningrequest."
	// ownedByLabel is on all that an instance renders, as NAMESPACE_NAME.
	ownedByLabel = "siteconfig.open-cluster-management.io/owned-by"
)

// Prepare implements snapshot.Preparer.
func (i *ClusterInstance) Prepare([]byte) error {
	i.Provisioned, i.Status.Conditions = i.Status.Conditions.Get("Provisioned"), nil
	maps.DeleteFunc(i.Labels, func(key, _ string) bool { return !strings.HasPrefix(key, requestLabelPrefix) })
	i.requests = pairsOf(i.Labels)
	return nil
}

// MadeBy reports whether a ProvisioningRequest made the instance.
func (i *ClusterInstance) MadeBy(request *object.Object) bool {
	return i.requests.Get(requestLabelPrefix+request.Kind.Group+"/name") == request.Name
}
