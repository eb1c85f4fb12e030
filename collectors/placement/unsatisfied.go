package placement

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	allClustersTainted = check.Warn("AllClustersTainted", time.Hour,
		"The placement has no cluster, because every one it wants is tainted.", mendTaint)
	tooFewClusters = check.Warn("TooFewClusters", time.Hour,
		"Fewer clusters are feasible than numberOfClusters asks for.", "Restore or add clusters, widen the predicates, or lower numberOfClusters.")
)

// unsatisfied says nothing of a placement without a count that matches no
// cluster: waiting for a label is normal.
var unsatisfied = placementCheck(check.Check{
	ID:      "placement_unsatisfied",
	Help:    "A placement cannot get the clusters that it needs.",
	Reasons: []*check.Reason{allClustersTainted, tooFewClusters},
	Alerts: []*check.Alert{{
		Name: "FleetDriftPlacementUnsatisfied", Severity: check.Warning,
		Summary: "Placements cannot get the clusters that they need.",
		Per:     check.PerHub,
		Subject: placementSubject, Command: explainPlacement,
	}},
}, func(pass *check.Pass, h *hub, s *schedule) {
	if s.broken || leftUnjudged(pass, &s.Object, s.doubt()) || len(s.sets) == 0 || s.countMet() {
		return
	}
	feasibleCount, taintedCount, anyJoined := count(s.feasible()), count(s.barred), false
	for i := range s.barred.EachSet() {
		anyJoined = anyJoined || h.clusters[i].Joined
	}

	finding := check.Finding{Subject: &s.Object, Since: s.unsatisfiedSince()}
	switch {
	case s.decided.count == 0 && feasibleCount == 0 && anyJoined:
		finding.Reason = allClustersTainted
		finding.Message = check.Messagef("Every cluster that it wants (%d) has a taint that it does not tolerate.", taintedCount)
		for i := range h.leftOutOf(s).EachSet() {
			finding.Since = object.Latest(finding.Since, h.whyLeftOut(s, i).since())
		}
	case s.Spec.Count != nil && feasibleCount < *s.Spec.Count:
		finding.Reason = tooFewClusters
		finding.Message = check.Messagef("It asks for %d clusters and has %d; %d are feasible and %d more are tainted.",
			*s.Spec.Count, s.decided.count, feasibleCount, taintedCount)
		finding.Since = object.Latest(finding.Since, s.usableSince(func(usableSet) bool { return true }), s.SpecSince())
	default:
		return
	}
	// A cluster that could not be read may be the one that is needed.
	if !leftUnjudged(pass, &s.Object, incomplete(h.clusterTable.Table, "", anyKey)) {
		pass.Report(finding)
	}
})
