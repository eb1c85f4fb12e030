// Package collectors lists the built-in collectors. All that fleetdrift knows
// of OpenShift and ACM is in the packages below this one.
package collectors

import (
	"github.com/fleetdrift/fleetdrift/collectors/infrastructure"
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/collectors/machines"
	"github.com/fleetdrift/fleetdrift/collectors/metal3"
	"github.com/fleetdrift/fleetdrift/collectors/placement"
	"github.com/fleetdrift/fleetdrift/collectors/provisioning"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

// New returns the suite of all built-in collectors.
func New(stallLimits provisioning.Limits) check.Suite {
	return check.Suite{
		Collectors: []*check.Collector{
			provisioning.New(stallLimits),
			placement.New(),
			machines.New(),
			infrastructure.New(),
			metal3.New(),
		},
		TargetClusters: kinds.ManagedClusters.Input,
	}
}

// Default returns the suite with its default settings.
func Default() check.Suite { return New(provisioning.DefaultLimits) }
