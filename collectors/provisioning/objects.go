package provisioning

import (
	"regexp"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// requests lists the current API group before the one used until 2025-07.
var requests = []snapshot.Typed[request]{
	declareRequests("clcm.openshift.io"),
	declareRequests("o2ims.provisioning.oran.org"),
}

func declareRequests(group string) snapshot.Typed[request] {
	return snapshot.Declare[request](snapshot.Input{Kind: object.Kind{
		Group: group, Name: "ProvisioningRequest", Resource: "provisioningrequests",
	}})
}

// request is a ProvisioningRequest. Of its template parameters, which can hold
// BMC credentials, only the cluster's name is ever decoded.
type request struct {
	object.Object
	Spec struct {
		TemplateName       string `json:"templateName"`
		TemplateVersion    string `json:"templateVersion"`
		TemplateParameters object.Lenient[struct {
			ClusterInstance struct {
				ClusterName string `json:"clusterName"`
			} `json:"clusterInstanceParameters"`
		}] `json:"templateParameters"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64             `json:"observedGeneration"`
		Conditions         object.Conditions `json:"conditions"`
		Provisioning       struct {
			Phase   string      `json:"provisioningPhase"`
			Details string      `json:"provisioningDetails"`
			Updated object.Time `json:"updateTime"`
		} `json:"provisioningStatus"`
		Extensions struct {
			Policies []policy       `json:"policies"`
			Cluster  clusterDetails `json:"clusterDetails"`
		} `json:"extensions"`
	} `json:"status"`

	cluster  string
	progress progress
}

type policy struct {
	RemediationAction string `json:"remediationAction"`
}

type clusterDetails struct {
	Name               string      `json:"name"`
	ZTPStatus          string      `json:"ztpStatus"`
	InstallStarted     object.Time `json:"clusterProvisionStartedAt"`
	FulfilledNodeCount int         `json:"fulfilledNodeCount"`
	Upgrade            struct {
		IntermediateVersion string `json:"intermediateVersion"`
	} `json:"clusterUpgradeStatus"`
}

var dnsLabel = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`)

// Prepare implements snapshot.Preparer.
func (r *request) Prepare([]byte) error {
	r.cluster = r.Status.Extensions.Cluster.Name
	if asked := r.Spec.TemplateParameters.Value.ClusterInstance.ClusterName; r.cluster == "" && dnsLabel.MatchString(asked) {
		r.cluster = asked
	}
	r.progress = progressOf(r)
	// The rest is summed up in progress, and a hub holds thousands of requests.
	r.Status.Conditions, r.Status.Extensions.Policies = nil, nil
	return nil
}

// allRequests returns the requests of both API groups. An upgraded hub may
// hold a leftover of the same name in the old group, which nothing reconciles.
var allRequests = snapshot.Derive(func(s *snapshot.Snapshot) []*request {
	var all []*request
	current := requests[0].In(s)
	for i, group := range requests {
		for r := range group.In(s).All() {
			if _, superseded := current.LastKnown(r.Key); i == 0 || !superseded {
				all = append(all, r)
			}
		}
	}
	return all
})
