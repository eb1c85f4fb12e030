// Package infrastructure checks the status of the Infrastructure object. The
// installer writes it once and nothing repairs it, yet many operators read it.
package infrastructure

import (
	"cmp"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New() *check.Collector {
	return &check.Collector{
		Name:   "infrastructure",
		Help:   "the Infrastructure status that operators configure themselves from",
		Checks: []*check.Check{statusIncomplete},
	}
}

const alertAge = 15 * time.Minute

var (
	missing = check.Warn("Missing", alertAge,
		"A field that this platform needs is empty.",
		"Find the true value in `oc -n kube-system get cm cluster-config-v1 -o yaml`, and agree the repair with support: it can roll etcd and nodes.")
	invalid = check.Warn("Invalid", alertAge,
		"IBM Cloud's providerType is not Classic, VPC or UPI.",
		"The installer always writes VPC. Agree the repair with support: it can roll etcd and nodes.")
	mismatch = check.Warn("Mismatch", alertAge,
		"Two fields name different platforms.",
		"Put the edited field back. A cluster's platform cannot be changed.")
)

// statusIncomplete never dates a finding: removing a field leaves no time, not even in managedFields.
var statusIncomplete = &check.Check{
	ID:       "infrastructure_status_incomplete",
	Help:     "The Infrastructure status lacks a field that its platform needs, or contradicts itself.",
	Subjects: []*snapshot.Input{kinds.Infrastructures.Input},
	Labels:   []string{"platform", "field"},
	Reasons:  []*check.Reason{missing, invalid, mismatch},
	Alerts: []*check.Alert{{
		Name: "FleetDriftInfrastructureStatusIncomplete", Severity: check.Warning,
		Summary: "The Infrastructure status is incomplete or contradicts itself.",
		Subject: "Field {{ $labels.field }} of Infrastructure {{ $labels.name }} on {{ $labels.platform }}",
		Command: "oc get infrastructure {{ $labels.name }} -o yaml",
	}},
	Run: func(pass *check.Pass) {
		if infra := kinds.Infrastructures.In(pass.Snapshot).Get(kinds.InfrastructureKey); infra != nil {
			pass.Examined(&infra.Object)
			judge(pass, infra)
		}
	},
}

func judge(pass *check.Pass, infra *kinds.Infrastructure) {
	status, specType := &infra.Status, infra.Spec.Platform.Type
	statusType := cmp.Or(infra.PlatformType(), status.DeprecatedPlatform)
	platform := cmp.Or(statusType, specType, "Unknown")
	report := func(reason *check.Reason, field string, message func() string) {
		pass.Report(check.Finding{Subject: &infra.Object, Reason: reason, Labels: []string{platform, field}, Message: message})
	}

	if cmp.Or(status.Name, status.APIServerURL, status.APIServerInternalURI, statusType) == "" {
		report(missing, "status", check.Messagef("The status is empty, as after the object was deleted and created again."))
		return
	}
	required := append([]requirement{
		text("status.infrastructureName", status.Name),
		text("status.apiServerURL", status.APIServerURL),
		text("status.apiServerInternalURI", status.APIServerInternalURI),
		text("status.platformStatus.type", infra.PlatformType()),
	}, platformRequirements(infra)...)
	for _, r := range required {
		switch {
		case r.set:
		case r.alternative != "":
			report(missing, r.field, check.Messagef("%s and %s are both empty, but platform %s needs one.", r.field, r.alternative, platform))
		default:
			report(missing, r.field, check.Messagef("%s is empty, but platform %s needs it.", r.field, platform))
		}
	}

	for field, value := range map[string]string{"status.platform": status.DeprecatedPlatform, "spec.platformSpec.type": specType} {
		if value != "" && statusType != "" && value != statusType {
			report(mismatch, field, check.Messagef("%s is %s, but the platform status says %s.", field, value, statusType))
		}
	}

	const providerTypeField = "status.platformStatus.ibmcloud.providerType"
	providerType := status.Platform.IBMCloud.ProviderType
	if infra.PlatformType() == "IBMCloud" && !slices.Contains([]string{"", "Classic", "VPC", "UPI"}, providerType) {
		report(invalid, providerTypeField, check.Messagef("%s is %q, not Classic, VPC or UPI.", providerTypeField, providerType))
	}
}
