package kinds

import (
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// AddOnGroup is the API group of add-ons.
const AddOnGroup = "addon.open-cluster-management.io"

// AddOns are read as v1alpha1, which is stored. Any other version would go through a conversion webhook.
var AddOns = snapshot.Declare[AddOn](snapshot.Input{
	Kind: object.Kind{Group: AddOnGroup, Version: "v1alpha1", Name: "ManagedClusterAddOn", Resource: "managedclusteraddons"},
	KeepConditions: object.Wanted{
		"Available": object.True, "Degraded": object.False, "Progressing": object.Unknown, "Configured": object.Unquoted,
		"ManifestApplied": object.True, "RegistrationApplied": object.True, "HostingManifestApplied": object.True, "HostingClusterValidity": object.True,
	},
})

// AddOn is one add-on on one cluster. It is in the namespace that is named after the cluster.
type AddOn struct{ Plain }
