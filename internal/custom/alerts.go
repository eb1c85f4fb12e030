package custom

import (
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// alertsOf declares one alert for each severity that has a reason that alerts.
func alertsOf(c *check.Check) (alerts []*check.Alert) {
	for _, severity := range []check.Severity{check.Critical, check.Warning, check.Info} {
		if slices.ContainsFunc(c.Reasons, func(r *check.Reason) bool { return r.Severity == severity && r.AlertAfter > 0 }) {
			alerts = append(alerts, &check.Alert{Name: alertName(c.ID, severity), Severity: severity, Summary: c.Help})
		}
	}
	return alerts
}

// alertName leaves a warning unmarked, so that adding a critical reason renames nothing.
func alertName(id string, severity check.Severity) string {
	words := strings.Split(id, "_")
	if severity != check.Warning {
		words = append(words, severity.String())
	}
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return "FleetDrift" + strings.Join(words, "")
}
