// Package nodes joins a cluster's nodes to their config pools and their
// Machines, to find what keeps a node from being updated or replaced. It never
// reads MachineConfigs, which hold the pull secret.
//
// It follows openshift/machine-config-operator and machine-api-operator.
package nodes

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// limits are how long each part of a rollout may take.
type limits struct{ reboot, update, pause time.Duration }

// New returns the collector.
func New() *check.Collector {
	l := &limits{reboot: time.Hour, update: 2 * time.Hour, pause: 30 * 24 * time.Hour}
	return &check.Collector{
		Name:   "nodes",
		Help:   "nodes against their config pools and Machines",
		Checks: []*check.Check{poolMismatch, rolloutStalled(l), configUnapplied, machineMismatch, machineUnreconciled},
		Settings: []check.Setting{
			check.DurationSetting("nodes.limit.reboot", "How long a node may be not ready during its update.", &l.reboot),
			check.DurationSetting("nodes.limit.update", "How long a node that is drained and ready may take to finish its update.", &l.update),
			check.DurationSetting("nodes.limit.pause", "How long a pool may be paused with a config outstanding.", &l.pause),
		},
		Gauges:  []*check.Gauge{nodesByState, nodesByProgress},
		Measure: measure,
	}
}
