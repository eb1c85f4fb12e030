package operators

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var (
	unpackFailed = check.Warn("UnpackFailed", time.Hour, "The next version of the operator could not be unpacked.",
		"Mend what the message names, which is usually an image pull. Then delete the failed Job and its ConfigMap in the catalog's namespace.")
	planFailed = check.Warn("PlanFailed", time.Hour, "The Subscription's InstallPlan has failed, and is never tried again.",
		"Mend what the message names, and then delete the plan. If the new CSV exists already, the operator has to be installed again, as the runbook describes.")
	approvalRequired = check.Warn("ApprovalRequired", 24*time.Hour, "An Automatic Subscription waits for approval, because another in its namespace is Manual.",
		"Read all that the plan installs before you approve it, since it may upgrade a Manual operator too. Then give each Manual Subscription a namespace of its own.")
	csvMissing = check.Warn("CSVMissing", time.Hour, "The operator's CSV is gone, and OLM does not put it back.",
		"If `oc get csv -A` shows that the operator runs in another namespace, only delete this Subscription. If not, install it again. "+installAgain)
)

var stalled = &check.Check{
	ID:       "subscription_stalled",
	Help:     "The install or upgrade of an operator has stopped, and will not go on by itself.",
	Subjects: []*snapshot.Input{kinds.Subscriptions.Input},
	Optional: []*snapshot.Input{operatorGroups.Input, kinds.CSVs.Input, kinds.InstallPlans.Input},
	Reasons:  []*check.Reason{unpackFailed, planFailed, approvalRequired, csvMissing},
	Alerts: []*check.Alert{{
		Name: "FleetDriftSubscriptionStalled", Severity: check.Warning, Summary: "The install or upgrade of an operator has stopped.",
		Per: perNamespace, Subject: "Subscription " + check.SubjectPath, Command: listOperators,
	}},
	Run: eachSubscription(reportStalled, leftToBlocked, notUnpacked, failedPlan, unapprovedPlan, missingCSV),
}

func reportStalled(s subscription, v *verdict) {
	v.through = []check.Link{{Kind: kinds.InstallPlans.Kind.Name, Key: s.keyOf(s.Status.Plan.Name)}}
	if s.Status.Current != s.Status.Installed { // A failure of the version that runs is a fault of its own.
		v.through = append(v.through, check.Link{Kind: kinds.CSVs.Kind.Name, Key: s.keyOf(s.Status.Current)})
	}
	s.pass.Report(s.finding(v))
}

// leftToBlocked ends the search in a namespace that is known not to have exactly one OperatorGroup.
func leftToBlocked(s subscription) *verdict {
	groups := operatorGroups.In(s.pass.Snapshot)
	if groups.Incomplete(s.Namespace) == "" && len(slices.Collect(groups.In(s.Namespace))) != 1 {
		return new(verdict)
	}
	return nil
}

func notUnpacked(s subscription) *verdict {
	const condition = "BundleUnpackFailed"
	if !s.Conditions().Is(condition, object.True) || s.AwaitsApproval() {
		return nil
	}
	return &verdict{reason: unpackFailed, since: s.Status.Updated, message: s.quote(condition)}
}

// failedPlan allows a CSV that is Pending, because a plan makes the CSV first and may fail at a later step.
func failedPlan(s subscription) *verdict {
	if v, known := beside(s, kinds.CSVs, s.Status.Current); !known || v != nil && v.Status.Phase != "Pending" && v.Status.Phase != "" {
		return nil
	}
	plan, _ := beside(s, kinds.InstallPlans, s.Status.Plan.Name)
	if plan == nil || plan.Status.Phase != "Failed" {
		return nil
	}
	failure := plan.Conditions().Get("Installed")
	return &verdict{reason: planFailed, since: failure.Changed, message: fmt.Sprintf("%s has failed: %s", plan.Title(), cmp.Or(failure.Message, string(plan.Status.Message), "it does not say why"))}
}

func (s subscription) waiting() bool {
	return s.Status.Plan.Name != "" && (s.Status.State == "UpgradePending" || s.Status.State == "UpgradeFailed")
}

// unapprovedPlan passes over the Subscriptions that OLM makes for dependencies, which are always Automatic.
func unapprovedPlan(s subscription) *verdict {
	if !s.waiting() || s.Spec.Approval == "Manual" || s.Generated {
		return nil
	}
	plan, _ := beside(s, kinds.InstallPlans, s.Status.Plan.Name)
	if plan == nil || plan.Status.Phase != "RequiresApproval" || plan.Spec.Approved {
		return nil
	}
	cause := "No Subscription in the namespace is Manual now."
	for other := range kinds.Subscriptions.In(s.pass.Snapshot).In(s.Namespace) {
		if other.Spec.Approval == "Manual" {
			cause = other.Title() + " is Manual."
			break
		}
	}
	return &verdict{reason: approvalRequired, since: plan.Created, message: fmt.Sprintf(
		"The Subscription is Automatic, but %s waits for approval. %s The plan installs %s.", plan.Title(), cause, strings.Join(plan.Spec.CSVs, ", "))}
}

func missingCSV(s subscription) *verdict {
	if v, known := beside(s, kinds.CSVs, s.Status.Current); s.Status.Current == "" || !known || v != nil {
		return nil
	}
	if s.Status.State != "AtLatestKnown" {
		if !s.waiting() {
			return nil
		}
		if plan, known := beside(s, kinds.InstallPlans, s.Status.Plan.Name); !known || plan != nil && plan.Status.Phase != "Complete" {
			return nil
		}
	}
	return &verdict{reason: csvMissing, since: s.Status.Updated, message: fmt.Sprintf(
		"Its state is %s, but the namespace has no CSV %s, other than perhaps a copy.", s.Status.State, s.Status.Current)}
}
