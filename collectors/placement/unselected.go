package placement

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

const (
	mendTaint      = "Restore the cluster, or ask who set the taint. Tolerate it if the placement carries configuration rather than movable work."
	checkScheduler = "Look for a negative numberOfClusters and for any set with an invalid selector, then restart cluster-manager-placement-controller in open-cluster-management-hub. Never delete PlacementDecisions."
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
	ID:      "placement_cluster_unselected",
	Help:    "A placement wants a cluster, but its decisions leave it out.",
	Labels:  []string{check.LabelTargetCluster, labelTaint},
	Reasons: []*check.Reason{taintNotTolerated, tolerationExpired, notDecided},
	Alerts:  []*check.Alert{decisionsStaleAlert},
}, func(pass *check.Pass, h *hub, s *schedule) {
	if s.broken {
		return
	}
	leftUnjudged(pass, &s.Object, s.doubt())
	for out := range h.leftOutOf(s) {
		pass.Report(check.Finding{
			Subject: &s.Object, Reason: out.reason, Labels: []string{out.cluster.Name, out.taintKey()}, Since: out.since, Message: out.message,
		})
	}
})

// leftOut is a cluster that a placement wants and does not have.
type leftOut struct {
	cluster *kinds.ManagedCluster
	reason  *check.Reason
	taint   *kinds.Taint // nil if none blocks
	since   object.Time
	// by and at are for the message.
	by *placement
	at time.Time
}

func (l leftOut) taintKey() string {
	if l.taint == nil {
		return ""
	}
	return l.taint.Key
}

// message gives the tolerations of all blocking taints, since fewer would readmit nothing.
func (l leftOut) message() string {
	if l.taint == nil {
		return fmt.Sprintf("Cluster %s is wanted and nothing blocks it, yet it is in no decision.", l.cluster.Name)
	}
	why, tolerations := l.by.explainTaints(l.cluster, false, l.at)
	spelt := make([]string, len(tolerations))
	for i, t := range tolerations {
		spelt[i] = t.String()
	}
	return fmt.Sprintf("Cluster %s is left out: %s. Tolerating %s would readmit it.", l.cluster.Name, why, strings.Join(spelt, " and "))
}

// leftOutOf yields only what can be proven. Without bindings that is the taints.
func (h *hub) leftOutOf(s *schedule) iter.Seq[leftOut] {
	return func(yield func(leftOut) bool) {
		if !s.judged() || s.decided.doubt != "" || s.countMet() {
			return
		}
		for i, reached := range s.steps {
			var out leftOut
			switch {
			case s.decided.has[i]:
				continue
			case reached == droppedByTaint:
				out = h.leftOutByTaint(s, i)
			case reached == feasible && s.setsDoubt == "":
				out = leftOut{cluster: h.clusters[i], reason: notDecided}
			default:
				continue
			}
			if !yield(out) {
				return
			}
		}
	}
}

func (h *hub) leftOutByTaint(s *schedule, i int) leftOut {
	c := h.clusters[i]
	out := leftOut{cluster: c, reason: taintNotTolerated, taint: s.blockingTaint(c, false, h.now), by: s.placement, at: h.now}
	grace, expired := s.expiredToleration(out.taint)
	if expired {
		out.reason = tolerationExpired
	}
	// An edit may have just removed a toleration, and NoSelectIfNew may be far older than its effect.
	if out.taint.Effect != noSelect || s.Generation != 1 {
		return out
	}
	out.since = object.Latest(out.taint.Added.Plus(grace), s.Created, c.Created, s.usableSince(func(set usableSet) bool { return set.members[i] }))
	if s.Spec.Count != nil {
		out.since = object.Latest(out.since, s.unsatisfiedSince())
	}
	return out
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
