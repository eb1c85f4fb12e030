package delivery

import (
	"cmp"
	"fmt"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

const doNotCount = "Do not count the cluster as compliant. To keep it in the policy's verdict while it is away, have the placement tolerate both of the hub's taints."

var (
	rootStatusStale = check.Warn("RootStatusStale", propagationAge, "A policy's status does not follow the verdict of a cluster.", checkPropagator)
	neverEvaluated  = check.Warn("NeverEvaluated", time.Hour, "A cluster that is available has given no verdict on a policy.",
		"See which template has no result in the replica's status.details. Check that the cluster has the add-ons governance-policy-framework and config-policy-controller, and that their pods run.")
	compliantButOffline = &check.Reason{
		Name: "CompliantButOffline", Severity: check.Info, Next: "Do not count the cluster as compliant until it is back.",
		Meaning: "A policy is Compliant on the last word of a cluster that is away.",
	}
	compliantByOmission = &check.Reason{
		Name: "CompliantByOmission", Severity: check.Info, Next: doNotCount,
		Meaning: "A policy is Compliant, but leaves out a cluster that its placement dropped for being away.",
	}
)

var statusUnreliable = rootCheck(check.Check{
	ID:      "policy_status_unreliable",
	Help:    "A policy's compliance does not say what its clusters do.",
	Reasons: []*check.Reason{rootStatusStale, neverEvaluated, compliantButOffline, compliantByOmission},
	Alerts: []*check.Alert{propagationAlert, {
		Name: "FleetDriftPolicyNeverEvaluated", Severity: check.Warning, Summary: "A cluster that is available has given no verdict on a policy.",
		Reasons: []*check.Reason{neverEvaluated}, Per: check.PerHub, Subject: policySubject,
		Command: "oc -n {{ $labels.target_cluster }} get managedclusteraddons",
	}},
})

func judgeVerdicts(pass *check.Pass, h *hub) {
	away := h.those(h.accepted.Difference(h.live), func(i uint) bool { return h.clusters[i].Joined })
	dropped := map[object.Key]*bitset.BitSet{}
	h.eachRoot(pass, func(r *root) {
		if r.nameTooLong() {
			return
		}
		h.judgeVerdictsOn(pass, r)
		if unwanted := away.Difference(r.wanted); r.Status.Verdict == kinds.Compliant && unwanted.Any() {
			pass.ReportSpread(h.spread(check.Fault{Subject: &r.Object, Reason: compliantByOmission}, h.omitted(r, dropped).Intersection(unwanted), func(i uint) string {
				return "The policy is Compliant, but cluster " + h.names[i] + " is away, and its taint has taken it out of the policy's placement."
			}))
		}
	})
}

// omitted are the clusters that a root's placements have dropped. It keeps what it learns of each placement.
func (h *hub) omitted(r *root, dropped map[object.Key]*bitset.BitSet) *bitset.BitSet {
	omitted := h.none()
	for _, p := range r.placements {
		if dropped[p.placement] == nil {
			dropped[p.placement] = h.scheduler.DroppedForBeingAway(p.placement)
		}
		omitted.InPlaceUnion(dropped[p.placement].Difference(p.excluded))
	}
	return omitted
}

func (h *hub) judgeVerdictsOn(pass *check.Pass, r *root) {
	copied := make([]object.Word, len(h.clusters))
	for _, entry := range r.Status.Clusters {
		if i, exists := h.index[entry.Cluster.String()]; exists {
			copied[i] = entry.Verdict
		}
	}
	stale, silent, offline, green := h.none(), h.none(), h.none(), r.Status.Verdict == kinds.Compliant
	for i := range r.delivered().EachSet() {
		verdict := r.replicas.of(i).Status.Verdict
		stale.SetTo(i, verdict != copied[i].String() || green && verdict != kinds.Compliant)
		silent.SetTo(i, verdict == "" && h.live.Test(i))
		offline.SetTo(i, green && verdict == kinds.Compliant && !h.live.Test(i))
	}

	fault := func(reason *check.Reason) check.Fault { return check.Fault{Subject: &r.Object, Reason: reason} }
	dated := func(s check.Spread) check.Spread {
		s.Since = func(i uint) object.Time { return h.owedSince(i, r.replicas.of(i).Created) }
		return s
	}
	pass.ReportSpread(h.spread(fault(rootStatusStale), stale, func(i uint) string {
		const none = "empty"
		return fmt.Sprintf("The verdict of the replica on cluster %s is %s. The policy's copy of it is %s, and the policy's own verdict is %s.",
			h.names[i], cmp.Or(r.replicas.of(i).Status.Verdict, none), cmp.Or(copied[i].String(), none), cmp.Or(r.Status.Verdict, none))
	}))
	pass.ReportSpread(dated(h.spread(fault(neverEvaluated), silent, func(i uint) string {
		return "Cluster " + h.names[i] + " is available, but its replica has no verdict."
	})))
	pass.ReportSpread(dated(h.spread(fault(compliantButOffline), offline, func(i uint) string {
		return "The policy is Compliant, but the verdict of cluster " + h.names[i] + " is from before it went away."
	})))
}
