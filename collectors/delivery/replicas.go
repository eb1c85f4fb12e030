package delivery

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	propagationAge  = 30 * time.Minute
	checkPropagator = "Read the log of grc-policy-propagator, and restart it. " +
		"Never delete a replica or disable its root to force a refresh, since that can delete what the policy made on the cluster."
)

var (
	nameTooLong       = check.Warn("NameTooLong", time.Hour, "A policy's namespace and name are too long together, so no replica can be made.", correctName)
	notReplicated     = check.Warn("NotReplicated", propagationAge, "A cluster lacks a policy that is placed on it.", checkPropagator)
	replicaNotRemoved = check.Warn("NotRemoved", propagationAge, "A cluster keeps a policy that is no longer placed on it.", checkPropagator)
	outdated          = check.Warn("Outdated", propagationAge, "A cluster has an older version of a policy.", checkPropagator)
	rootGone          = check.Warn("RootGone", propagationAge, "A cluster keeps a policy that was deleted.", checkPropagator)
)

const (
	policySubject = "Policy " + check.SubjectPath + "{{ with $labels.target_cluster }}, cluster {{ . }}{{ end }}"
	policiesOfIt  = "oc -n {{ $labels.target_cluster }} get policies." + kinds.PolicyGroup
)

var propagationAlert = &check.Alert{
	Name: "FleetDriftPolicyNotPropagated", Severity: check.Warning, Summary: "The hub does not keep policies and their replicas in step.",
	Reasons: []*check.Reason{notReplicated, replicaNotRemoved, outdated, rootGone, rootStatusStale}, Per: check.PerHub,
	Subject: policySubject, Command: policiesOfIt,
}

// rootCheck completes a check whose subjects are policies.
func rootCheck(c check.Check) check.Check {
	c.Subjects, c.Required = []*snapshot.Input{kinds.Policies.Input}, []*snapshot.Input{kinds.ManagedClusters.Input, bindings.Input}
	c.Optional, c.ByCluster = []*snapshot.Input{policySets.Input, placementRules.Input}, true
	return c
}

var replicaMismatch = rootCheck(check.Check{
	ID:      "policy_replica_mismatch",
	Help:    "The replicas of a policy are not what the policy and its bindings call for.",
	Reasons: []*check.Reason{nameTooLong, notReplicated, replicaNotRemoved, outdated, rootGone},
	Alerts:  []*check.Alert{unplacedAlert, propagationAlert},
})

func judgeReplicas(pass *check.Pass, h *hub) {
	if sees := h.eachRoot(pass, func(r *root) { h.judgeReplicasOf(pass, r) }); !sees {
		return
	}
	all := h.roots().replicas
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if all[name].root == nil {
			h.judgeOrphans(pass, name, all[name])
		}
	}
}

func (h *hub) judgeReplicasOf(pass *check.Pass, r *root) {
	if r.nameTooLong() {
		pass.Report(check.Finding{Subject: &r.Object, Reason: nameTooLong, Message: check.Messagef(
			"Its replicas would be named %s, which has %d characters, and the limit is %d.", r.replicaName(), len(r.replicaName()), maxLabelValue)})
		return
	}
	fault := check.Fault{Subject: &r.Object, Reason: notReplicated}
	lacking := h.provenAbsent(pass, fault, r.wanted.Intersection(h.accepted).Difference(r.replicas.on), h.policies.Table, r.replicaName())
	pass.ReportSpread(h.spread(fault, lacking, func(i uint) string {
		return "The policy is placed on cluster " + h.names[i] + ", which has no replica of it."
	}))
	fault.Reason = replicaNotRemoved
	pass.ReportSpread(h.spread(fault, r.replicas.standing.Difference(r.wanted), func(i uint) string {
		return "The policy is not placed on cluster " + h.names[i] + ", which still has a replica of it."
	}))
	fault.Reason = outdated
	pass.ReportSpread(h.spread(fault, h.outdatedOn(r), func(i uint) string {
		return "The replica on cluster " + h.names[i] + " " + r.differenceOn(i) + "."
	}))
}

func (h *hub) outdatedOn(r *root) *bitset.BitSet {
	return h.those(r.delivered(), func(i uint) bool { return r.differenceOn(i) != "" })
}

// differenceOn says how a replica is not what the propagator would write. It never quotes a template.
func (r *root) differenceOn(cluster uint) string {
	replica, action := r.replicas.of(cluster), r.Spec.Action
	if r.enforced.Test(cluster) {
		action = "enforce"
	}
	switch {
	case !strings.EqualFold(replica.Spec.Action, action):
		return fmt.Sprintf("has the remediationAction %q, but the policy and the overrides of its bindings call for %q", replica.Spec.Action, action)
	case len(replica.Spec.Templates) != len(r.Spec.Templates):
		return fmt.Sprintf("has %d templates, but the policy has %d", len(replica.Spec.Templates), len(r.Spec.Templates))
	}
	for i, entry := range r.Spec.Templates {
		if !entry.Template.ResolvedOnHub && entry.Template.Hash != replica.Spec.Templates[i].Template.Hash {
			return fmt.Sprintf("differs from the policy in spec.policy-templates[%d]", i)
		}
	}
	return ""
}

func (h *hub) judgeOrphans(pass *check.Pass, name string, orphans *replicas) {
	var key object.Key
	key.Namespace, key.Name, _ = strings.Cut(name, ".")
	doubt, message := h.policies.Doubt(key), check.Messagef("Its root, Policy %s, does not exist.", key.Path())
	for i := range orphans.standing.EachSet() {
		replica := orphans.of(i)
		if pass.Examined(&replica.Object); doubt != "" {
			pass.Unjudged(&replica.Object, doubt)
		} else {
			pass.Report(check.Finding{Subject: &replica.Object, Reason: rootGone, Cluster: replica.Namespace, Message: message})
		}
	}
}
