package progress

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow open-cluster-management-io/ocm, stolostron/managedcluster-import-controller
// and open-cluster-management-io/governance-policy-framework-addon.

const offlineLimit = 30 * time.Minute

var (
	joined = own("it has joined", func(c *kinds.ManagedCluster) bool { return c.Joined })
	// The hub sets a cluster's availability to Unknown before it has ever joined.
	joinedOrWoke = nearby("when it joined or last woke from hibernation", func(c *kinds.ManagedCluster, n *near) object.Time {
		at := c.Conditions().Get(kinds.ClusterJoined).Changed
		if d := n.deployment(); d != nil {
			return object.LatestKnown(at, d.Conditions().Get("Hibernating").Changed)
		}
		return at
	})
	joining = nearby("it has neither joined nor a ClusterDeployment", func(c *kinds.ManagedCluster, n *near) bool {
		return !c.Joined && n.deployment() == nil
	})
)

// importedByHand is true while the hub waits for someone to apply the import manifests. It imports itself.
func importedByHand(c *kinds.ManagedCluster) bool {
	const local = "local-cluster"
	return c.Conditions().Get(kinds.ClusterImported).Reason == "ManagedClusterWaitForImporting" && c.Name != local && c.AllLabels.Get(local) != "true"
}

func whomItWaitsFor(c *kinds.ManagedCluster) string {
	if c.Spec.HubAcceptsClient {
		return "Someone has to import it"
	}
	return "Someone has to accept it"
}

// joinRule is for a cluster that has not joined. How long that may take depends on who has to act.
func joinRule(r rule[kinds.ManagedCluster]) rule[kinds.ManagedCluster] {
	r.when, r.quote = both(joining, r.when), []string{kinds.ClusterImported}
	r.since, r.notBefore = creation[kinds.ManagedCluster](), timeOf[kinds.ManagedCluster](kinds.ClusterAccepted)
	return r
}

var managedClusters = row[kinds.ManagedCluster]{
	input: kinds.ManagedClusters, looksUp: []*snapshot.Input{kinds.ClusterDeployments.Input},
	cluster: func(c *kinds.ManagedCluster, _ *hub) object.Key { return object.Key{Namespace: c.Name, Name: c.Name} },
	atRest: []test[kinds.ManagedCluster]{
		has[kinds.ManagedCluster](either(isTrue(kinds.ClusterAvailable), because(kinds.ClusterAccepted, "HubClusterAdminDenied"))),
		own("it has the annotation import.open-cluster-management.io/disable-auto-import", func(c *kinds.ManagedCluster) bool { return c.ImportDisabled }),
		itsDeployment[kinds.ManagedCluster]("is not installed, or hibernates", func(d *kinds.ClusterDeployment) bool { return !d.Spec.Installed || d.Asleep() }),
	},
	blank: own("spec.hubAcceptsClient is true, and it has no condition on being accepted or on joining", func(c *kinds.ManagedCluster) bool {
		return c.Spec.HubAcceptsClient && !c.Joined && !c.Conditions().Get(kinds.ClusterAccepted).Present() && !c.Conditions().Get(kinds.ClusterJoined).Present()
	}),
	rules: []rule[kinds.ManagedCluster]{
		{reason: offline, limit: offlineLimit, on: isUnknown(kinds.ClusterAvailable), when: joined, notBefore: joinedOrWoke},
		{reason: unavailable, limit: 30 * time.Minute, on: isFalse(kinds.ClusterAvailable), when: joined, notBefore: joinedOrWoke},
		{reason: failed, limit: 30 * time.Minute, on: isFalse(kinds.ClusterAccepted)},
		{reason: failed, limit: 30 * time.Minute, on: falseBecause(kinds.ClusterImported, "ManagedClusterImportFailed"), when: joining},
		joinRule(rule[kinds.ManagedCluster]{reason: neverJoined, limit: 24 * time.Hour, when: own("it is accepted and is to be imported by hand",
			func(c *kinds.ManagedCluster) bool { return c.Spec.HubAcceptsClient && importedByHand(c) })}),
		joinRule(rule[kinds.ManagedCluster]{reason: neverJoined, limit: 3 * time.Hour, when: own("it is accepted and the hub is to install it",
			func(c *kinds.ManagedCluster) bool {
				return c.Spec.HubAcceptsClient && !importedByHand(c) && c.InstalledByHub
			})}),
		joinRule(rule[kinds.ManagedCluster]{reason: neverJoined, limit: time.Hour, when: own("it is accepted and the hub is only to import it",
			func(c *kinds.ManagedCluster) bool {
				return c.Spec.HubAcceptsClient && !importedByHand(c) && !c.InstalledByHub
			})}),
		joinRule(rule[kinds.ManagedCluster]{reason: waiting, limit: time.Hour, says: whomItWaitsFor, when: own("someone has yet to accept or import it",
			func(c *kinds.ManagedCluster) bool { return !c.Spec.HubAcceptsClient || importedByHand(c) })}),
	},
	remedy: Remedy{
		Command: "oc describe managedcluster $NAME",
		Then:    "On the cluster, read the logs of the pods in open-cluster-management-agent. On the hub, look for a pending request in `oc get csr`.",
		Never:   "delete a ManagedCluster to import it again, which removes its add-ons and what they delivered",
		instead: map[*check.Reason]string{waiting: "Set spec.hubAcceptsClient or apply the cluster's import manifests to it, whichever is missing."},
	},
}

// The observability add-on reports itself Degraded, and not Available, where it has been switched off.
var notDisabled = own("it is not Degraded with the reason Disabled", func(a *kinds.AddOn) bool {
	c := a.Conditions().Get("Degraded")
	return c.Status != object.True || c.Reason != "Disabled"
})

var addOns = row[kinds.AddOn]{
	input: kinds.AddOns, looksUp: []*snapshot.Input{kinds.ManagedClusters.Input}, cluster: itsNamespace[kinds.AddOn],
	atRest: []test[kinds.AddOn]{
		clusterIsAway[kinds.AddOn](),
		nearby("its ManagedCluster is not in the input, and Available has the reason ManagedClusterLeaseUpdateStopped", func(a *kinds.AddOn, n *near) bool {
			return n.cluster() == nil && a.Conditions().Get("Available").Reason == "ManagedClusterLeaseUpdateStopped"
		}),
	},
	blank: noConditions[kinds.AddOn](), blankLimit: time.Hour,
	notBefore: clusterReturned[kinds.AddOn](),
	rules: []rule[kinds.AddOn]{
		{reason: failed, limit: 30 * time.Minute, on: isFalse("ManifestApplied", "RegistrationApplied", "HostingManifestApplied", "HostingClusterValidity")},
		{reason: degraded, limit: 30 * time.Minute, on: isTrue("Degraded"), when: notDisabled},
		{reason: unavailable, limit: 30 * time.Minute, on: either(isFalse("Available"), isUnknown("Available")), when: notDisabled},
		{reason: invalid, limit: 30 * time.Minute, on: falseBecause("Progressing", "ConfigurationUnsupported")},
		{
			reason: installing, limit: time.Hour,
			on: either(isTrue("Progressing"), because("Progressing", "WaitingForManifestApplied", "WaitingForHostingManifestApplied")),
			when: own("it has neither an Available condition nor Configured=False", func(a *kinds.AddOn) bool {
				return !a.Conditions().Get("Available").Present() && !a.Conditions().Is("Configured", object.False)
			}),
		},
	},
	deleted: []rule[kinds.AddOn]{{reason: finalizer, limit: usualDeletionLimit, when: unless(clusterIsAway[kinds.AddOn]())}},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE get manifestworks",
		Then:    "On the cluster, look at the pods in open-cluster-management-agent-addon.",
		Never:   "delete its ClusterManagementAddOn, which removes the add-on everywhere",
	},
}

// templateRule is about the first template of a policy that passes a test. It never quotes the template's message.
func templateRule(r rule[kinds.Policy], words string, holds func(*kinds.Policy, *kinds.TemplateStatus) bool) rule[kinds.Policy] {
	first := func(p *kinds.Policy) *kinds.TemplateStatus {
		for i := range p.Status.Troubles {
			if holds(p, &p.Status.Troubles[i]) {
				return &p.Status.Troubles[i]
			}
		}
		return nil
	}
	r.when = own(words, func(p *kinds.Policy) bool { return first(p) != nil })
	r.since = own("the template's newest history entry", func(p *kinds.Policy) object.Time { return first(p).Changed() })
	r.says = func(p *kinds.Policy) string {
		return "The template at fault is " + cmp.Or(first(p).Template.Name, "unnamed")
	}
	return r
}

var policies = row[kinds.Policy]{
	input: kinds.Policies, looksUp: []*snapshot.Input{kinds.ManagedClusters.Input},
	cluster: func(p *kinds.Policy, h *hub) object.Key {
		if !p.Propagated {
			return object.Key{}
		}
		return itsNamespace(p, h)
	},
	atRest:    []test[kinds.Policy]{own("it is not a replica", func(p *kinds.Policy) bool { return !p.Propagated }), clusterIsAway[kinds.Policy]()},
	notBefore: clusterReturned[kinds.Policy](),
	rules: []rule[kinds.Policy]{
		templateRule(rule[kinds.Policy]{reason: invalid, limit: 30 * time.Minute}, "a template's newest history entry is a template-error",
			func(_ *kinds.Policy, t *kinds.TemplateStatus) bool { return t.Invalid() }),
		templateRule(rule[kinds.Policy]{reason: notEnforced, limit: 4 * time.Hour}, "a template that is enforced is NonCompliant",
			func(_ *kinds.Policy, t *kinds.TemplateStatus) bool {
				return t.Verdict == kinds.NonCompliant && t.Enforced
			}),
		templateRule(rule[kinds.Policy]{reason: waiting, limit: 4 * time.Hour}, "it and one of its templates are Pending",
			func(p *kinds.Policy, t *kinds.TemplateStatus) bool {
				return t.Verdict == kinds.Pending && p.Status.Verdict == kinds.Pending
			}),
	},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE describe policy.policy.open-cluster-management.io $NAME",
		Then:    "Read the newest history entry of the template that the message names.",
		Never:   "delete a replica, or paste its history into a ticket, since that can quote Secrets",
	},
}
