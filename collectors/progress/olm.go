package progress

import (
	"cmp"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow operator-framework/operator-lifecycle-manager.

var catalogDown = own("its connection is in TRANSIENT_FAILURE, or it has none and status.reason is set", func(c *kinds.Catalog) bool {
	return c.Status.Connection.State == "TRANSIENT_FAILURE" || c.Status.Connection.State == "" && c.Status.Reason != ""
})

func catalogTrouble(c *kinds.Catalog) string {
	return sentences("Its state is "+cmp.Or(c.Status.Connection.State, c.Status.Reason), string(c.Status.Message))
}

// A catalog's lastConnect moves whenever the connection of any catalog changes, so it is no clock.
var catalogs = row[kinds.Catalog]{
	input: kinds.Catalogs,
	blank: own("it has neither a connection state nor a status.reason", func(c *kinds.Catalog) bool { return c.Status.Connection.State == "" && c.Status.Reason == "" }),
	rules: []rule[kinds.Catalog]{
		{
			reason: unavailable, limit: 30 * time.Minute, stockAlert: "OperatorHubSourceError", since: undated[kinds.Catalog](), says: catalogTrouble,
			when: both(catalogDown, own("it is in "+kinds.MarketplaceNamespace, func(c *kinds.Catalog) bool { return c.Namespace == kinds.MarketplaceNamespace })),
		},
		{reason: unavailable, limit: 30 * time.Minute, when: catalogDown, since: undated[kinds.Catalog](), says: catalogTrouble},
	},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE get pods -l olm.catalogSource=$NAME",
		Then:    "The usual cause is that its image cannot be pulled.",
		Never:   "remove a catalog that Subscriptions still name",
	},
}

var operatorRemedy = Remedy{
	Command: "oc -n $NAMESPACE get subscriptions.operators.coreos.com,installplans,csv,jobs,pods",
	Then:    "Mend what the message names. That lets all pending upgrades in the namespace run.",
	Never:   "delete an operator's CRDs, which deletes their data",
}

var (
	subscriptionUpdated = own("status.lastUpdated", func(s *kinds.Subscription) object.Time { return s.Status.Updated })
	needsNoApproval     = own("its plan does not wait for approval", func(s *kinds.Subscription) bool { return !s.AwaitsApproval() })
)

var subscriptions = row[kinds.Subscription]{
	input: kinds.Subscriptions,
	blank: own("it has neither conditions nor a state", func(s *kinds.Subscription) bool { return s.Conditions().None() && s.Status.State == "" }),
	rules: []rule[kinds.Subscription]{
		{reason: failed, limit: time.Hour, on: isTrue("ResolutionFailed"), since: subscriptionUpdated},
		{
			reason: failed, limit: time.Hour, on: isTrue("InstallPlanFailed"), since: subscriptionUpdated,
			when: own("its installedCSV is not its currentCSV", func(s *kinds.Subscription) bool { return s.Status.Installed != s.Status.Current }),
		},
		{reason: failed, limit: time.Hour, on: isTrue("BundleUnpackFailed"), when: needsNoApproval, since: subscriptionUpdated},
		{reason: installing, limit: time.Hour, on: isTrue("BundleUnpacking"), when: needsNoApproval, since: subscriptionUpdated},
		{
			reason: installing, limit: time.Hour, on: isTrue("InstallPlanPending"), since: subscriptionUpdated,
			when: both(needsNoApproval, own("its state is UpgradePending", func(s *kinds.Subscription) bool { return s.Status.State == "UpgradePending" })),
		},
	},
	remedy: operatorRemedy,
}

var planPhase = field[kinds.InstallPlan]{"the phase", func(p *kinds.InstallPlan) string { return p.Status.Phase }}

var installPlans = row[kinds.InstallPlan]{
	input: kinds.InstallPlans, looksUp: []*snapshot.Input{kinds.Subscriptions.Input, kinds.CSVs.Input},
	atRest: []test[kinds.InstallPlan]{
		nearby("its namespace has Subscriptions, and none of them refers to it", func(p *kinds.InstallPlan, n *near) bool {
			all := slices.Collect(viewOf(kinds.Subscriptions, n.hub).In(p.Namespace))
			return len(all) > 0 && !slices.ContainsFunc(all, func(s *kinds.Subscription) bool { return s.Status.Plan.Name == p.Name })
		}),
		nearby("every CSV that it installs has succeeded", func(p *kinds.InstallPlan, n *near) bool {
			return len(p.Spec.CSVs) > 0 && !slices.ContainsFunc(p.Spec.CSVs, func(name string) bool {
				v := neighbour(n, viewOf(kinds.CSVs, n.hub), object.Key{Namespace: p.Namespace, Name: name})
				return v == nil || v.Status.Phase != kinds.CSVSucceeded
			})
		}),
	},
	blank: planPhase.isEmpty(),
	rules: []rule[kinds.InstallPlan]{
		{reason: failed, limit: 15 * time.Minute, when: planPhase.is("Failed"), since: timeOf[kinds.InstallPlan]("Installed"), quote: []string{"Installed"}},
		{
			reason: installing, limit: 30 * time.Minute, when: planPhase.is("Planning", "Installing"), quote: []string{"Installed"},
			says: func(p *kinds.InstallPlan) string { return sentences(planPhase.says(p), string(p.Status.Message)) },
			since: own("status.startTime, or else its creation if its approval is Automatic", func(p *kinds.InstallPlan) object.Time {
				if p.Status.Started.IsZero() && p.Spec.Approval == "Automatic" {
					return p.Created
				}
				return p.Status.Started
			}),
		},
	},
	remedy: operatorRemedy,
}

var (
	csvPhase  = field[kinds.CSV]{"the phase", func(v *kinds.CSV) string { return v.Status.Phase }}
	csvUnwell = own("when its log last left Succeeded, or else status.lastTransitionTime", func(v *kinds.CSV) object.Time { return v.UnwellSince })
)

func csvTrouble(v *kinds.CSV) string {
	var unmet []string
	for _, requirement := range v.Status.Unmet {
		unmet = append(unmet, requirement.Kind+" "+requirement.Name)
	}
	return sentences(csvPhase.says(v), string(v.Status.Message), listed("Requirements that are not met:", unmet))
}

// csvSettles is how long a phase has to last before OpenShift's own alerts are sure to report it.
const csvSettles = 30 * time.Minute

var serviceVersions = row[kinds.CSV]{
	input: kinds.CSVs,
	atRest: []test[kinds.CSV]{
		csvPhase.is(kinds.CSVSucceeded),
		both(csvPhase.is("Replacing"), nearby("another CSV replaces it", func(v *kinds.CSV, n *near) bool {
			all := slices.Collect(viewOf(kinds.CSVs, n.hub).In(v.Namespace))
			return slices.ContainsFunc(all, func(other *kinds.CSV) bool { return other.Spec.Replaces == v.Name })
		})),
	},
	blank: csvPhase.isEmpty(),
	rules: []rule[kinds.CSV]{
		{
			// A failing install goes round Failed, Pending and Installing, which soon pushes its beginning out of the log.
			reason: retrying, limit: 30 * time.Minute, since: undated[kinds.CSV](), says: csvTrouble,
			when: nearby("none of its last 20 phases is Succeeded, and the last change was within 30m", func(v *kinds.CSV, n *near) bool {
				return v.Looping && (v.Status.Changed.IsZero() || n.now.Sub(v.Status.Changed.Time) <= csvSettles)
			}),
		},
		{reason: failed, limit: 15 * time.Minute, stockAlert: "CsvAbnormalFailedOver2Min", when: csvPhase.is("Failed"), since: csvUnwell, says: csvTrouble},
		{reason: installing, limit: 30 * time.Minute, when: csvPhase.is("InstallReady", "Installing"), since: csvUnwell, says: csvTrouble},
		{
			reason: notReady, limit: 30 * time.Minute, stockAlert: "CsvAbnormalOver30Min",
			when: csvPhase.is("Pending", "Replacing", "Deleting", "Unknown"), since: csvUnwell, says: csvTrouble,
		},
	},
	remedy: operatorRemedy,
}
