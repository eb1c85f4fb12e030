package alerts

import (
	"fmt"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Custom returns the alerts of users' checks: one for each check and severity.
func Custom(checks []*check.Check) []*Alert {
	var all []*Alert
	for _, c := range checks {
		kind := c.Subjects[0].Kind
		subject := []string{kind.Name + " {{ with $labels.object_namespace }}{{ . }}/{{ end }}{{ $labels.name }}"}
		for _, label := range c.Labels {
			subject = append(subject, fmt.Sprintf("{{ with $labels.%[1]s }}, %[1]s {{ . }}{{ end }}", label))
		}
		for _, severity := range []check.Severity{check.Critical, check.Warning, check.Info} {
			alert := findingAlert{
				name: customName(c.ID, severity), severity: severity, checks: []string{c.ID}, summary: literal(c.Help), subject: strings.Join(subject, ""),
				// Some kinds allow names that a shell would not take as one word.
				command: "oc {{ with $labels.object_namespace }}-n {{ . }} {{ end }}get " + kind.String() +
					" '{{ reReplaceAll `'` `'\\''` $labels.name }}' -o yaml",
			}.bind(checks)
			alert.guide = CustomChecksGuide
			if len(alert.Covers) > 0 {
				all = append(all, alert)
			}
		}
	}
	return all
}

// customName leaves a warning unmarked, so that adding a critical reason renames nothing.
func customName(id string, severity check.Severity) string {
	words := strings.Split(id, "_")
	if severity != check.Warning {
		words = append(words, severity.String())
	}
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return "FleetDrift" + strings.Join(words, "")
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
