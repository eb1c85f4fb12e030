package placement

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	clusterGone       = check.Warn("ClusterGone", pastResync, "A decision names a cluster that does not exist.", checkScheduler)
	clusterIneligible = check.Warn("ClusterIneligible", pastResync, "A decision names a cluster that the placement no longer admits.", checkScheduler)
	tooManyClusters   = check.Warn("TooManyClusters", pastResync, "The decisions name more clusters than numberOfClusters allows.", checkScheduler)
)

// decisionsStaleAlert is shared with clusterUnselected, since a scheduler that has stopped shows in both.
var decisionsStaleAlert = &check.Alert{
	Name: "FleetDriftPlacementDecisionsStale", Severity: check.Warning,
	Summary: "Placement decisions are not what the scheduler should have decided.",
	Per:     check.PerHub,
	Subject: placementSubject, Command: explainPlacement,
}

var decisionStale = placementCheck(check.Check{
	ID:        "placement_decision_stale",
	Help:      "A placement's decisions hold a cluster that the scheduler should have removed.",
	ByCluster: true,
	Reasons:   []*check.Reason{clusterGone, clusterIneligible, tooManyClusters},
	Alerts:    []*check.Alert{decisionsStaleAlert},
}, func(pass *check.Pass, h *hub, s *schedule) {
	if s.broken || leftUnjudged(pass, &s.Object, s.setsDoubt) && h.withoutBindings() {
		return
	}
	if s.Spec.Count != nil && s.decided.count > *s.Spec.Count {
		pass.Report(check.Finding{Subject: &s.Object, Reason: tooManyClusters, Message: check.Messagef(
			"spec.numberOfClusters is %d, but the decisions name %d.", *s.Spec.Count, s.decided.count)})
	}
	for _, name := range s.decided.others {
		if !leftUnjudged(pass, &s.Object, h.clusterTable.Doubt(object.Key{Name: name})) {
			pass.Report(check.Finding{
				Subject: &s.Object, Reason: clusterGone, Cluster: name,
				Message: check.Messagef("A decision names cluster %s, but there is no such ManagedCluster.", name),
			})
		}
	}
	if leftUnjudged(pass, &s.Object, cmp.Or(s.unjudged, s.decided.doubt), clusterIneligible); !s.judged() {
		return
	}
	ineligible := s.decided.has.Difference(s.feasible()).Difference(h.deleting)
	if s.setsDoubt != "" { // The others may be in a set that could not be read.
		ineligible.InPlaceIntersection(s.inSets)
	}
	pass.ReportSpread(check.Spread{
		Subject: &s.Object, Reason: clusterIneligible, Clusters: check.ClusterSet{Names: h.names, Members: ineligible},
		Message: func(i uint) string {
			return "A decision names cluster " + h.names[i] + ", although " + h.ineligibility(s, i) + "."
		},
	})
})

func (h *hub) ineligibility(s *schedule, i uint) string {
	switch h.stepOf(s, i) {
	case droppedByTaint:
		return "it has the taint " + s.blockingTaint(h.clusters[i], true, h.now).String()
	case droppedByPredicate:
		return "it matches no predicate"
	default:
		return "it is in no set that the placement can use"
	}
}
