package placement

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

const (
	mendTaint      = "Restore the cluster, or ask who set the taint. Tolerate it if the placement carries configuration rather than movable work."
	checkScheduler = "Look for a negative numberOfClusters and for any set with an invalid selector, then restart cluster-manager-placement-controller in open-cluster-management-hub; clusters that it then removes lose what is placed on them. Never delete PlacementDecisions."
)

// Dropping a tainted cluster is the scheduler doing its job, so that is only info.
var (
	taintNotTolerated = &check.Reason{
		Name: "TaintNotTolerated", Severity: check.Info, Next: mendTaint,
		Meaning: "A wanted cluster is left out by a taint that the placement does not tolerate.",
	}
	tolerationExpired = &check.Reason{
		Name: "TolerationExpired", Severity: check.Info, Next: mendTaint,
		Meaning: "A wanted cluster is left out because the toleration of its taint ran out.",
	}
	notDecided = check.Warn("DecisionStale", pastResync, "A wanted cluster is left out although nothing blocks it.", checkScheduler)
)

var clusterUnselected = placementCheck(check.Check{
	ID:        "placement_cluster_unselected",
	Help:      "A placement wants a cluster, but its decisions leave it out.",
	ByCluster: true,
	Labels:    []string{labelTaint},
	Reasons:   []*check.Reason{taintNotTolerated, tolerationExpired, notDecided},
	Alerts:    []*check.Alert{decisionsStaleAlert},
}, func(pass *check.Pass, h *hub, s *schedule) {
	if s.broken {
		return
	}
	leftUnjudged(pass, &s.Object, s.doubt())
	for alike, clusters := range h.classify(h.leftOutOf(s), func(i uint) class { return h.whyLeftOut(s, i).class() }) {
		pass.ReportSpread(check.Spread{
			Subject: &s.Object, Reason: alike.reason, Labels: []string{alike.taint}, Clusters: clusters,
			Since:   func(i uint) object.Time { return h.whyLeftOut(s, i).since() },
			Message: func(i uint) string { return h.whyLeftOut(s, i).message() },
		})
	}
})

// leftOutOf returns the clusters that a placement wants and does not have, as
// far as that can be proven. Without bindings, only those that a taint bars can be.
func (h *hub) leftOutOf(s *schedule) *bitset.BitSet {
	switch {
	case !s.judged() || s.decided.doubt != "" || s.countMet():
		return h.none()
	case s.setsDoubt != "":
		return s.barred.Difference(s.decided.has)
	default:
		return s.wanted.Difference(s.decided.has)
	}
}

// leftOut is one of those clusters.
type leftOut struct {
	hub     *hub
	by      *schedule
	cluster uint
	// taint is nil if none bars the cluster.
	taint *kinds.Taint
}

func (h *hub) whyLeftOut(s *schedule, i uint) leftOut {
	out := leftOut{hub: h, by: s, cluster: i}
	if s.barred.Test(i) {
		out.taint = s.blockingTaint(h.clusters[i], false, h.now)
	}
	return out
}

func (l leftOut) class() class {
	if l.taint == nil {
		return class{reason: notDecided}
	}
	if _, expired := l.by.expiredToleration(l.taint); expired {
		return class{tolerationExpired, l.taint.Key}
	}
	return class{taintNotTolerated, l.taint.Key}
}

// message gives the tolerations of all blocking taints, since fewer would readmit nothing.
func (l leftOut) message() string {
	c := l.hub.clusters[l.cluster]
	if l.taint == nil {
		return "Cluster " + c.Name + " is wanted and nothing blocks it, yet it is in no decision."
	}
	why, tolerations := l.by.explainTaints(c, false, l.hub.now)
	spelt := make([]string, len(tolerations))
	for i, t := range tolerations {
		spelt[i] = t.String()
	}
	return fmt.Sprintf("Cluster %s is left out: %s. Tolerating %s would readmit it.", c.Name, why, strings.Join(spelt, " and "))
}

func (l leftOut) since() object.Time {
	s := l.by
	// An edit may have just removed a toleration, and NoSelectIfNew may be far older than its effect.
	if l.taint == nil || l.taint.Effect != noSelect || s.Generation != 1 {
		return object.Time{}
	}
	grace, _ := s.expiredToleration(l.taint)
	usable := s.usableSince(func(set usableSet) bool { return set.members.Test(l.cluster) })
	since := object.Latest(l.taint.Added.Plus(grace), s.Created, l.hub.clusters[l.cluster].Created, usable)
	if s.Spec.Count != nil {
		return object.Latest(since, s.unsatisfiedSince())
	}
	return since
}

// usableSince is when the first of the chosen sets became usable.
func (s *schedule) usableSince(chosen func(usableSet) bool) (earliest object.Time) {
	unknown := func(set usableSet) bool { return chosen(set) && set.since.IsZero() }
	if slices.ContainsFunc(s.sets, unknown) {
		return object.Time{}
	}
	for _, set := range s.sets {
		if chosen(set) && (earliest.IsZero() || set.since.Before(earliest.Time)) {
			earliest = set.since
		}
	}
	return earliest
}
