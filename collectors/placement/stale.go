package placement

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	clusterGone       = check.Warn("ClusterGone", pastResync, "A decision names a cluster that does not exist.", checkScheduler)
	clusterIneligible = check.Warn("ClusterIneligible", pastResync, "A decision names a cluster that the placement no longer admits.", checkScheduler)
)

// decisionsStaleAlert is shared with clusterUnselected, since a scheduler that has stopped shows in both.
var decisionsStaleAlert = &check.Alert{
	Name: "FleetDriftPlacementDecisionsStale", Severity: check.Warning,
	Summary: "Placement decisions are not what the scheduler should have decided.",
	Per:     check.PerHub,
	Subject: "Placements on this hub",
	Problem: "Their decisions disagree with their specs and the clusters.",
	Command: "oc -n open-cluster-management-hub logs deploy/cluster-manager-placement-controller --tail=100",
}

var decisionStale = placementCheck(check.Check{
	ID:      "placement_decision_stale",
	Help:    "A placement's decisions hold a cluster that the scheduler should have removed.",
	Labels:  []string{check.LabelTargetCluster},
	Reasons: []*check.Reason{clusterGone, clusterIneligible},
	Alerts:  []*check.Alert{decisionsStaleAlert},
}, func(pass *check.Pass, h *hub, s *schedule) {
	if s.broken || leftUnjudged(pass, &s.Object, s.setsDoubt) && h.withoutBindings() {
		return
	}
	report := func(reason *check.Reason, name string, message func() string) {
		pass.Report(check.Finding{Subject: &s.Object, Reason: reason, Labels: []string{name}, Message: message})
	}
	for _, name := range s.decided.others {
		if !leftUnjudged(pass, &s.Object, h.clusterTable.Doubt(object.Key{Name: name})) {
			report(clusterGone, name, check.Messagef("A decision names cluster %s, but there is no such ManagedCluster.", name))
		}
	}
	if leftUnjudged(pass, &s.Object, cmp.Or(s.unjudged, s.decided.doubt), clusterIneligible); !s.judged() {
		return
	}
	for i, c := range h.clusters {
		mayBeInASet := s.steps[i] == droppedBySet && s.setsDoubt != ""
		if s.decided.has[i] && s.steps[i] != feasible && !c.Deleting() && !mayBeInASet {
			report(clusterIneligible, c.Name, check.Messagef("A decision names cluster %s, although %s.", c.Name, h.ineligibility(s, i)))
		}
	}
})

func (h *hub) ineligibility(s *schedule, i int) string {
	switch s.steps[i] {
	case droppedByTaint:
		return "it has the taint " + s.blockingTaint(h.clusters[i], true, h.now).String()
	case droppedByPredicate:
		return "it matches no predicate"
	default:
		return "it is in no set that the placement can use"
	}
}
