package kinds

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// OLMGroup is the API group of the Operator Lifecycle Manager.
const OLMGroup = "operators.coreos.com"

// MarketplaceNamespace holds the catalogs that every namespace uses.
const MarketplaceNamespace = "openshift-marketplace"

// copiedLabel is on the copies of a CSV that OLM makes in every namespace that the operator serves.
const copiedLabel = "olm.copiedFrom"

// The kinds of the Operator Lifecycle Manager.
var (
	Catalogs      = snapshot.Declare[Catalog](snapshot.Input{Kind: olmKind("CatalogSource", "catalogsources", "")})
	Subscriptions = snapshot.Declare[Subscription](snapshot.Input{
		Kind: olmKind("Subscription", "subscriptions", ""),
		KeepConditions: object.Wanted{
			"ResolutionFailed": object.False, "InstallPlanFailed": object.False, "InstallPlanPending": object.False,
			"BundleUnpacking": object.False, "BundleUnpackFailed": object.False, "CatalogSourcesUnhealthy": object.False,
		},
	})
	InstallPlans = snapshot.Declare[InstallPlan](snapshot.Input{
		Kind: olmKind("InstallPlan", "installplans", ""), KeepConditions: object.Wanted{"Installed": object.True},
	})
	CSVs = snapshot.Declare[CSV](snapshot.Input{Kind: olmKind("ClusterServiceVersion", "clusterserviceversions", "!"+copiedLabel)})
)

func olmKind(name, resource, selector string) object.Kind {
	return object.Kind{Group: OLMGroup, Version: "v1alpha1", Name: name, Resource: resource, LabelSelector: selector}
}

// Catalog is a CatalogSource.
type Catalog struct {
	object.Object
	Status struct {
		Reason     string         `json:"reason"`
		Message    object.Message `json:"message"`
		Connection struct {
			State string `json:"lastObservedState"`
		} `json:"connectionState"`
	} `json:"status"`
}

// InstallPlan keeps none of its steps.
type InstallPlan struct {
	object.Object
	Spec struct {
		Approval string   `json:"approval"`
		Approved bool     `json:"approved"`
		CSVs     []string `json:"clusterServiceVersionNames"`
	} `json:"spec"`
	Status struct {
		Phase      string                `json:"phase"`
		Message    object.Message        `json:"message"`
		Started    object.Time           `json:"startTime"`
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (p *InstallPlan) Conditions() *object.KeptConditions { return &p.Status.Conditions }

// CSVSucceeded is the phase of an operator that runs.
const CSVSucceeded = "Succeeded"

// fullLog is how many of its last phases a CSV remembers.
const fullLog = 20

// CSV is a ClusterServiceVersion, which is one version of an operator. It is never a copy.
type CSV struct {
	object.Object
	Spec struct {
		Replaces string `json:"replaces"`
	} `json:"spec"`
	Status struct {
		csvPhase
		Reason  string         `json:"reason"`
		Message object.Message `json:"message"`
		Log     []csvPhase     `json:"conditions"`
		Unmet   []Requirement  `json:"requirementStatus"`
	} `json:"status"`

	// Package is the one in the catalog that it is a version of, if it says.
	Package string `json:"-"`
	// Looping means that it has gone through a whole log of phases without succeeding.
	Looping bool `json:"-"`
	// UnwellSince is when it last left the phase Succeeded, as far as the log shows.
	UnwellSince object.Time `json:"-"`
}

// Requirement is something that an operator needs before it is installed, such as a CRD.
type Requirement struct {
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	Status string `json:"status"`
}

type csvPhase struct {
	Phase   string      `json:"phase"`
	Changed object.Time `json:"lastTransitionTime"`
}

// Prepare implements snapshot.Preparer.
func (v *CSV) Prepare([]byte) error {
	if _, copied := v.Labels[copiedLabel]; copied || v.Status.Reason == "Copied" {
		return snapshot.ErrUnwanted
	}
	v.Package = packageIn(v.Annotations["operatorframework.io/properties"])
	v.Status.Unmet = slices.Clone(slices.DeleteFunc(v.Status.Unmet, func(r Requirement) bool { return r.Status == "Present" }))
	unwell := v.Status.Log
	for i, entry := range slices.Backward(v.Status.Log) {
		if entry.Phase == CSVSucceeded {
			unwell = v.Status.Log[i+1:]
			break
		}
	}
	v.Looping, v.UnwellSince, v.Status.Log = len(unwell) >= fullLog && len(unwell) == len(v.Status.Log), v.Status.Changed, nil
	if len(unwell) > 0 && !unwell[0].Changed.IsZero() {
		v.UnwellSince = unwell[0].Changed
	}
	return nil
}

func packageIn(annotation string) string {
	var parsed struct {
		Properties []struct {
			Type  string `json:"type"`
			Value object.Lenient[struct {
				Package string `json:"packageName"`
			}] `json:"value"`
		} `json:"properties"`
	}
	_ = object.Unmarshal([]byte(annotation), &parsed) // Without it the package is unknown.
	for _, property := range parsed.Properties {
		if property.Type == "olm.package" {
			return property.Value.Value.Package
		}
	}
	return ""
}
