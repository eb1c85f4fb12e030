// Package collectors lists the built-in collectors. All that fleetdrift knows
// of OpenShift and ACM is in the packages below this one.
package collectors

import (
	"github.com/fleetdrift/fleetdrift/collectors/delivery"
	"github.com/fleetdrift/fleetdrift/collectors/infrastructure"
	"github.com/fleetdrift/fleetdrift/collectors/installs"
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/collectors/machines"
	"github.com/fleetdrift/fleetdrift/collectors/metal3"
	"github.com/fleetdrift/fleetdrift/collectors/nodes"
	"github.com/fleetdrift/fleetdrift/collectors/operators"
	"github.com/fleetdrift/fleetdrift/collectors/placement"
	"github.com/fleetdrift/fleetdrift/collectors/progress"
	"github.com/fleetdrift/fleetdrift/collectors/provisioning"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Default returns all built-in collectors, each with settings of its own at their defaults.
func Default() check.Suite {
	suite := check.Suite{
		Collectors: []*check.Collector{
			provisioning.New(),
			placement.New(),
			machines.New(),
			infrastructure.New(),
			metal3.New(),
			installs.New(provisioning.Requests),
			delivery.New(placement.Scheduler),
			nodes.New(),
			operators.New(),
			progress.New(),
		},
		Clusters: kinds.ManagedClusters.Input,
		Causes:   causes,
	}
	suite.GiveWay = giveWay(suite.Checks())
	return suite
}
