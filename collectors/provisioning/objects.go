package provisioning

import (
	"regexp"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The API groups of requests and templates. The former was used until 2025-07.
const (
	currentGroup = "clcm.openshift.io"
	formerGroup  = "o2ims.provisioning.oran.org"
)

// requests lists the current API group first.
var requests = []snapshot.Typed[request]{declareRequests(currentGroup), declareRequests(formerGroup)}

func declareRequests(group string) snapshot.Typed[request] {
	return snapshot.Declare[request](snapshot.Input{Kind: object.Kind{
		Group: group, Name: "ProvisioningRequest", Resource: "provisioningrequests",
	}})
}

// request is a ProvisioningRequest. Of its template parameters, which can hold
// BMC credentials, only the cluster's name and the timeouts are ever decoded.
type request struct {
	object.Object
	Spec struct {
		TemplateName       string                     `json:"templateName"`
		TemplateVersion    string                     `json:"templateVersion"`
		TemplateParameters object.Lenient[parameters] `json:"templateParameters"`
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
	// edited is when the spec last changed, if managedFields say so and the request is active.
	edited object.Time
}

// parameters has pointers for the parts that few requests have.
type parameters struct {
	ClusterInstance object.Lenient[struct {
		ClusterName string `json:"clusterName"`
	}] `json:"clusterInstanceParameters"`
	Hardware       object.Lenient[*timeouts] `json:"hwMgmtParameters"`
	FormerHardware object.Lenient[*timeouts] `json:"hwTemplateParameters"`
	Upgrade        object.Lenient[*timeouts] `json:"upgradeParameters"`
}

type policy struct {
	RemediationAction string `json:"remediationAction"`
}

type clusterDetails struct {
	Name               string      `json:"name"`
	ZTPStatus          string      `json:"ztpStatus"`
	InstallStarted     object.Time `json:"clusterProvisionStartedAt"`
	NonCompliantSince  object.Time `json:"nonCompliantAt"`
	FulfilledNodeCount int         `json:"fulfilledNodeCount"`
	Upgrade            struct {
		Started             object.Time `json:"startedAt"`
		IntermediateVersion string      `json:"intermediateVersion"`
	} `json:"clusterUpgradeStatus"`
}

var dnsLabel = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`)

// Prepare implements snapshot.Preparer.
func (r *request) Prepare(data []byte) error {
	r.cluster = r.Status.Extensions.Cluster.Name
	if asked := r.Spec.TemplateParameters.Value.ClusterInstance.Value.ClusterName; r.cluster == "" && dnsLabel.MatchString(asked) {
		r.cluster = asked
	}
	// These can quote an installer, whose URLs have tokens in their paths.
	r.Status.Provisioning.Details = quote.HostsOnly(r.details())
	for i, c := range r.Status.Conditions {
		r.Status.Conditions[i].Message = quote.HostsOnly(c.Message)
	}
	r.progress = progressOf(r)
	if r.Generation > 1 && r.active() {
		r.edited = lastSpecEdit(data)
	}
	// The rest is summed up in progress, and a hub holds thousands of requests.
	r.Status.Conditions, r.Status.Extensions.Policies = nil, nil
	return nil
}

func lastSpecEdit(data []byte) (last object.Time) {
	var managed struct {
		Metadata struct {
			Entries []struct {
				Time   object.Time `json:"time"`
				Fields struct {
					Spec *struct{} `json:"f:spec"`
				} `json:"fieldsV1"`
			} `json:"managedFields"`
		} `json:"metadata"`
	}
	_ = object.Unmarshal(data, &managed) // Without them the time is unknown, as in a dump that hides them.
	for _, entry := range managed.Metadata.Entries {
		if entry.Fields.Spec != nil {
			last = object.LatestKnown(last, entry.Time)
		}
	}
	return last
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
