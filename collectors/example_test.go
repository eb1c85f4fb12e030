package collectors_test

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var notAccepted = check.Warn("NotAccepted", time.Hour,
	"A cluster has joined before, but the hub no longer accepts it.",
	"Ask who set spec.hubAcceptsClient to false, and set it back if that was a mistake.")

var clusterRejected = &check.Check{
	ID:       "managed_cluster_rejected",
	Help:     "The hub refuses a cluster that is still registered.",
	Subjects: []*snapshot.Input{kinds.ManagedClusters.Input},
	Reasons:  []*check.Reason{notAccepted},
	Alerts: []*check.Alert{{
		Name: "FleetDriftManagedClusterRejected", Severity: check.Warning,
		Summary: "The hub refuses a cluster that is still registered.",
	}},
	Run: func(pass *check.Pass) {
		for c := range kinds.ManagedClusters.In(pass.Snapshot).All() {
			pass.Examined(&c.Object)
			if c.Joined && !c.Spec.HubAcceptsClient {
				pass.Report(check.Finding{
					Subject: &c.Object, Reason: notAccepted, Cluster: c.Name,
					Message: check.Messagef("Cluster %s has joined, but spec.hubAcceptsClient is false.", c.Name),
				})
			}
		}
	},
}
