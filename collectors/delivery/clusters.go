package delivery

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const checkRegistration = "Read the logs of cluster-manager-registration-controller and its webhook in open-cluster-management-hub, and restart them. " +
	"Remove a taint by hand only if someone changed its value or effect. Never set Available by hand."

var (
	taintMissing   = check.Warn("TaintMissing", 15*time.Minute, "A cluster is away but is not tainted, so placements go on choosing it.", checkRegistration)
	taintStale     = check.Warn("TaintStale", 15*time.Minute, "A cluster keeps a taint that its state no longer calls for, so placements leave it out.", checkRegistration)
	stillAvailable = &check.Reason{
		Name: "AddOnStillAvailable", Severity: check.Info, Meaning: "An add-on says that it is available on a cluster that is offline.",
		Next: "Do not believe the add-on's status until the cluster is back.",
	}
	clusterHeld = newDeletionHeld("A cluster was deleted, and is still there.")
)

const describeCluster = "oc describe managedcluster {{ $labels.name }}"

var clusterInconsistent = check.Check{
	ID:       "managed_cluster_inconsistent",
	Help:     "A ManagedCluster's taints or add-ons contradict its availability, or its deletion does not finish.",
	Subjects: []*snapshot.Input{kinds.ManagedClusters.Input},
	Labels:   []string{"taint", "addon"},
	Reasons:  []*check.Reason{taintMissing, taintStale, stillAvailable, clusterHeld},
	Alerts: []*check.Alert{{
		Name: "FleetDriftClusterTaintWrong", Severity: check.Warning, Reasons: []*check.Reason{taintMissing, taintStale}, Per: check.PerHub,
		Summary: "The hub does not keep the taints of its clusters in step with their availability.", Command: describeCluster,
	}, {
		Name: "FleetDriftClusterDetachHeld", Severity: check.Warning, Reasons: []*check.Reason{clusterHeld}, Per: check.PerHub,
		Summary: "A ManagedCluster was deleted, and is still there.", Command: describeCluster,
	}},
}

func judgeClusters(pass *check.Pass, h *hub) {
	pass.Judged(len(h.clusters))
	setsTaints := !h.scheduler.PredatesTaints()
	for i, c := range h.clusters {
		report := func(reason *check.Reason, taint, addOn string, since object.Time, message func() string) {
			pass.Report(check.Finding{Subject: &c.Object, Cluster: c.Name, Reason: reason, Labels: []string{taint, addOn}, Since: since, Message: message})
		}
		if c.Deleting() {
			// This counts even while the cluster is offline. Someone asked for it to go, and it never will.
			report(clusterHeld, "", "", c.Deleted.Time, c.DescribeDeletion)
		}
		if !h.accepted.Test(uint(i)) || c.Available() && len(c.Spec.Taints) == 0 {
			continue
		}

		available := c.Conditions().Get(kinds.ClusterAvailable)
		due := taintFor(available)
		if due != "" && setsTaints && !slices.ContainsFunc(c.Spec.Taints, func(t kinds.Taint) bool { return t.Key == due }) {
			report(taintMissing, due, "", object.Time{}, check.Messagef("Its availability is %s, but it lacks the taint %s.", available, due))
		}
		for _, t := range c.Spec.Taints {
			if t.BuiltIn() && t.Key != due {
				report(taintStale, t.Key, "", object.Latest(available.Changed, t.Added), check.Messagef("Its availability is %s, but it has the taint %s.", available, t.Key))
			}
		}
		if available.Status != object.Unknown {
			continue
		}
		for a := range h.addOnTable.In(c.Name) {
			if own := a.Conditions().Get("Available"); own.Status == object.True && !a.Deleting() {
				report(stillAvailable, "", a.Name, object.Latest(available.Changed, own.Changed), check.Messagef("The cluster is offline, but add-on %s has %s.", a.Name, own))
			}
		}
	}
}

func taintFor(available object.Condition) string {
	switch available.Status {
	case object.True:
		return ""
	case object.False:
		return kinds.TaintUnavailable
	default:
		return kinds.TaintUnreachable
	}
}
