package alerts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// description names one finding, and ends with the command that shows why it stands.
func (a findingAlert) description() string {
	const unseen = "fleetdrift cannot see now whether it still stands."
	first, age := a.Covers[0].Check, "It has stood for {{ $value | humanizeDuration }}"
	if len(a.without) > 0 {
		age += a.settings.detail(", the longest of this alert's findings")
	}
	text := fmt.Sprintf("%s: {{ $labels.reason }}. %s%s.%s%s First run: %s",
		cmp.Or(a.declared.Subject, defaultSubject(first)), a.settings.detail(meanings(a.Covers)+" {{ if $value }}"), age, a.settings.detail("{{ else }}"+unseen+"{{ end }}"),
		cmp.Or(a.total(), a.clustersAffected()), cmp.Or(a.declared.Command, defaultCommand(first)))
	if len(a.without) == 0 {
		return text
	}
	return fmt.Sprintf("%s{{ if $labels.name }}%s{{ else }}%sFirst run: fleetdrift check{{ end }}", a.takeOldest(), text, a.settings.detail(a.Summary+" "))
}

func meanings(covers []Cover) string {
	if !slices.ContainsFunc(covers, func(c Cover) bool { return c.Reason.Meaning != covers[0].Reason.Meaning }) {
		return literal(covers[0].Reason.Meaning)
	}
	var branches []string
	for _, c := range covers {
		branches = append(branches, fmt.Sprintf("if eq $labels.reason %q }}%s", c.Reason.Name, literal(c.Reason.Meaning)))
	}
	return "{{ " + strings.Join(branches, "{{ else ") + "{{ end }}"
}

// takeOldest gives the rest of the template the labels of the oldest finding that a
// grouped alert stands for. The alert itself cannot have them without being one of many.
func (a findingAlert) takeOldest() string {
	scope, arguments := []string{"cluster=%[1]q"}, "$labels.cluster"
	for _, label := range a.findingLabels() {
		if !slices.Contains(a.without, label) {
			scope, arguments = append(scope, fmt.Sprintf("%s=%%[%d]q", label, len(scope)+1)), arguments+" $labels."+label
		}
	}
	terms := make([]string, len(a.selections))
	for i, sel := range a.selections {
		terms[i] = lastWithin(sel.selector(scope...), a.settings.Lookback)
	}
	return fmt.Sprintf("{{ with printf `topk(1, %s)` %s | query }}{{ $labels = (first .).Labels }}{{ end }}", strings.Join(terms, " or "), arguments)
}

// total gives the number of findings that one alert stands for, if its check counts them.
func (a findingAlert) total() string {
	if a.declared.Total == nil {
		return ""
	}
	matchers, arguments := []string{fmt.Sprintf("check=%q", a.Covers[0].Check.ID), a.declared.Unless + `=""`}, ""
	for _, label := range append([]string{"cluster"}, a.declared.Per.Labels...) {
		matchers, arguments = append(matchers, label+"=%q"), arguments+" $labels."+label
	}
	count := lastWithin(a.declared.Total.Name+"{"+strings.Join(matchers, ", ")+"}", a.settings.Lookback)
	return fmt.Sprintf("{{ with printf `max(%s) > 1`%s | query }} In all, {{ first . | value }} objects are in this state.{{ end }}", count, arguments)
}

// clustersAffected gives the size of the whole incident, which neither one page nor the capped series show.
func (a findingAlert) clustersAffected() string {
	var checks []string
	for _, cover := range a.Covers {
		if cover.Check.ByCluster {
			checks = append(checks, cover.Check.ID)
		}
	}
	if len(checks) == 0 || len(a.without) == 0 && a.settings.severity(a.Alert) < check.Critical {
		return ""
	}
	total := lastWithin(fmt.Sprintf("fleetdrift_clusters_affected{cluster=%%q, reason=%%q, check=~%q}", strings.Join(slices.Compact(checks), "|")), a.settings.Lookback)
	return fmt.Sprintf("{{ with printf `max(%s) > 1` $labels.cluster $labels.reason | query }} In all, {{ first . | value }} clusters are affected.{{ end }}", total)
}

func defaultSubject(c *check.Check) string {
	subject := []string{c.Subjects[0].Kind.Name + " {{ with $labels.object_namespace }}{{ . }}/{{ end }}{{ $labels.name }}"}
	for _, label := range c.OwnLabelNames() {
		subject = append(subject, fmt.Sprintf("{{ with $labels.%[1]s }}, %[1]s {{ . }}{{ end }}", label))
	}
	return strings.Join(subject, "")
}

// defaultCommand quotes the name, since some kinds allow names that a shell would not take as one word.
func defaultCommand(c *check.Check) string {
	return "oc {{ with $labels.object_namespace }}-n {{ . }} {{ end }}get " + c.Subjects[0].Kind.String() +
		" '{{ reReplaceAll `'` `'\\''` $labels.name }}' -o yaml"
}
