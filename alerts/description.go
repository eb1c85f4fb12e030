package alerts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

func (d findingAlert) description(alert *Alert, selections []*selection, s *Settings) string {
	text := cmp.Or(d.Subject, defaultSubject(d.first)) + ": " + cmp.Or(d.Problem, meanings(alert.Covers))
	if len(d.without) > 0 {
		text += d.examples(selections, s)
	}
	return text + " It has stood for {{ $value | humanizeDuration }}. First run: " + cmp.Or(d.Command, defaultCommand(d.first))
}

func meanings(covers []Cover) string {
	if !slices.ContainsFunc(covers, func(c Cover) bool { return c.Reason.Meaning != covers[0].Reason.Meaning }) {
		return "{{ $labels.reason }}. " + literal(covers[0].Reason.Meaning)
	}
	var branches []string
	for _, c := range covers {
		branches = append(branches, fmt.Sprintf("if eq $labels.reason %q }}%s", c.Reason.Name, literal(c.Reason.Meaning)))
	}
	return "{{ $labels.reason }}. {{ " + strings.Join(branches, "{{ else ") + "{{ end }}"
}

// examples names the oldest of the findings that a grouped alert stands for,
// which its labels cannot without making each an alert of its own.
func (d findingAlert) examples(selections []*selection, s *Settings) string {
	scope, arguments := []string{"cluster=%[1]q"}, "$labels.cluster"
	for _, label := range []string{check.LabelNamespace, check.LabelName, check.LabelReason} {
		if !slices.Contains(d.without, label) {
			scope, arguments = append(scope, fmt.Sprintf("%s=%%[%d]q", label, len(scope)+1)), arguments+" $labels."+label
		}
	}
	terms := make([]string, len(selections))
	for i, sel := range selections {
		terms[i] = s.latest("max", sel.selector(scope...))
	}
	example := "{{ $f.Labels.target_cluster }}"
	if slices.Contains(d.without, check.LabelName) {
		example = "{{ $f.Labels.object_namespace }}/{{ $f.Labels.name }} ({{ $f.Labels.reason }}{{ with $f.Labels.target_cluster }} on {{ . }}{{ end }})"
	}
	return fmt.Sprintf("{{ with printf `topk(3, %s)` %s | query }} Oldest: {{ range $i, $f := . }}{{ if $i }}, {{ end }}%s{{ end }}.{{ end }}",
		strings.Join(terms, " or "), arguments, example)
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
