// Package alerts declares the alerts, generates their Prometheus rules, and
// holds their runbooks.
package alerts

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Alert is one alert name, which has one severity: stock Alertmanager set-ups
// let a critical alert inhibit warnings of the same name and namespace.
type Alert struct {
	Name     string
	Severity check.Severity
	Summary  string

	// Covers are the findings that it fires on.
	Covers []Cover
	// After is the default threshold of an alert on fleetdrift itself.
	After time.Duration

	// declared is nil unless it is an alert on findings.
	declared *check.Alert
	group    string
	// runbookURL is a user's own. Without one the link is to guide, or else to the runbook of this name.
	runbookURL, guide string
	// conditions gives one rule each. Their descriptions are templates.
	conditions func(*Settings) []condition
}

// Cover is one reason of one check.
type Cover struct {
	Check  *check.Check
	Reason *check.Reason
}

type condition struct {
	expr                      string
	pendingFor, keepFiringFor Duration
	labels                    map[string]string
	description               string
	needs                     string
}

const labelSeverity = "severity"

// The rule groups.
const (
	groupFindings = "fleetdrift.findings"
	groupExporter = "fleetdrift.exporter"
	groupBurn     = "fleetdrift.slo.burn"
	groupBudget   = "fleetdrift.slo.window"
	groupHub      = "fleetdrift.hub"
)

// BuiltIn returns the alerts on the built-in checks, on fleetdrift itself, on
// the SLO, and on the hub.
func BuiltIn(checks []*check.Check) []*Alert {
	return slices.Concat(OnFindings(checks), []*Alert{outageAlert()}, exporterAlerts(), burnAlerts(), []*Alert{notReportingAlert()})
}

// Custom returns the alerts of users' checks, which share one runbook.
func Custom(checks []*check.Check) []*Alert {
	all := OnFindings(checks)
	for _, alert := range all {
		alert.guide = CustomChecksGuide
	}
	return all
}

// keeps reports whether an alert on findings has one of their labels, rather than
// grouping it away. A page always has its cluster, so that it can be routed and silenced by it.
func (a *Alert) keeps(label string, severity check.Severity) bool {
	return a.declared.Per == nil || slices.Contains(a.declared.Per.Labels, label) || severity == check.Critical && label == check.LabelTargetCluster
}

// findingLabels are the labels of the findings that an alert covers.
func (a *Alert) findingLabels() (labels []string) {
	for _, cover := range a.Covers {
		labels = append(labels, slices.DeleteFunc(cover.Check.LabelNames(), func(label string) bool { return slices.Contains(labels, label) })...)
	}
	return labels
}

// Clash returns the name of an alert that two checks would share, if there is one.
func Clash(all []*Alert) (name string, found bool) {
	for i, alert := range all {
		if Find(all[:i], alert.Name) != nil {
			return alert.Name, true
		}
	}
	return "", false
}

// Find returns the alert of that name, or nil.
func Find(all []*Alert, name string) *Alert {
	if i := slices.IndexFunc(all, func(a *Alert) bool { return a.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Covering returns the alert that fires on a reason, or nil.
func Covering(all []*Alert, reason *check.Reason) *Alert {
	for _, alert := range all {
		if slices.ContainsFunc(alert.Covers, func(c Cover) bool { return c.Reason == reason }) {
			return alert
		}
	}
	return nil
}
