package kinds

import (
	"iter"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Request is what other collectors know of a ProvisioningRequest.
type Request struct {
	*object.Object
	Cluster, Template, TemplateVersion string
	Fulfilled                          bool
}

// Requests are lent by the provisioning collector.
type Requests interface {
	// Behind returns the request that made an instance, if it still exists.
	Behind(*ClusterInstance) (Request, bool)
	// FailedEarly yields those that failed before their install began.
	FailedEarly() iter.Seq[Request]
}
