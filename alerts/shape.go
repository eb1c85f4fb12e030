package alerts

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// findingAlert declares an alert on findings.
type findingAlert struct {
	name     string
	severity check.Severity
	checks   []string
	// without are the labels in which findings may differ and still be one alert.
	without []string

	summary string
	// subject, problem and command are templates. The problem is by default the reason's meaning.
	subject, problem, command string
}

func (d findingAlert) bind(checks []*check.Check) *Alert {
	alert := &Alert{Name: d.name, Severity: d.severity, Summary: d.summary, group: groupFindings}
	for _, c := range checks {
		for _, reason := range c.Reasons {
			if slices.Contains(d.checks, c.ID) && reason.Severity == d.severity && reason.AlertAfter > 0 {
				alert.Covers, alert.runbookURL = append(alert.Covers, Cover{c, reason}), c.RunbookURL
			}
		}
	}
	alert.conditions = func(s *Settings) []condition {
		selections := selectionsOf(alert, s)
		return []condition{{expr: d.expr(selections, s), pendingFor: s.For, description: d.description(alert, selections, s)}}
	}
	return alert
}

// selection is the reasons of one check that can share a selector.
type selection struct {
	check     *check.Check
	reasons   []string
	except    *check.Label
	threshold Duration
}

func selectionsOf(alert *Alert, s *Settings) (selections []*selection) {
	for _, cover := range alert.Covers {
		threshold := s.threshold(alert, cover.Reason)
		i := slices.IndexFunc(selections, func(sel *selection) bool {
			return sel.check == cover.Check && sel.threshold == threshold && sel.except == cover.Reason.InfoWhen
		})
		if i < 0 {
			i, selections = len(selections), append(selections, &selection{check: cover.Check, except: cover.Reason.InfoWhen, threshold: threshold})
		}
		selections[i].reasons = append(selections[i].reasons, cover.Reason.Name)
	}
	return selections
}

func (sel *selection) selector(more ...string) string {
	matchers := []string{fmt.Sprintf("reason=%q", sel.reasons[0])}
	if len(sel.reasons) > 1 {
		matchers[0] = fmt.Sprintf("reason=~%q", strings.Join(sel.reasons, "|"))
	}
	if sel.except != nil {
		matchers = append(matchers, fmt.Sprintf("%s!=%q", sel.except.Name, sel.except.Value))
	}
	return sel.check.Metric() + "{" + strings.Join(append(matchers, more...), ", ") + "}"
}

// expr holds for a finding that stands now and has lately been older than its
// threshold. The first half rides out a failed scrape. The second rides out a
// restart, after which an age that counts from first sight starts again.
func (d findingAlert) expr(selections []*selection, s *Settings) string {
	terms := make([]string, len(selections))
	for i, sel := range selections {
		lately := func(function string) string {
			return acrossReplicas("max", fmt.Sprintf("%s(%s[%s])", function, sel.selector(), sel.threshold+s.Lookback))
		}
		terms[i] = fmt.Sprintf("%s\nand\n%s > %s", s.latest("max", sel.selector()), lately("max_over_time"), sel.threshold.seconds())
		if len(d.without) > 0 {
			// A group has one "for", so findings of one scrape each could relay it.
			terms[i] += "\nand\n" + lately("count_over_time") + " > 1"
		}
	}
	expr := strings.Join(terms, "\nor\n") // "and" binds more tightly
	if len(d.without) > 0 {
		expr = fmt.Sprintf("max without (%s) (\n  %s\n)", strings.Join(d.without, ", "), strings.ReplaceAll(expr, "\n", "\n  "))
	}
	return expr
}

func (d findingAlert) description(alert *Alert, selections []*selection, s *Settings) string {
	text := d.subject + ": " + cmp.Or(d.problem, meanings(alert.Covers))
	if len(d.without) > 0 {
		text += d.examples(selections, s)
	}
	return text + " It has stood for {{ $value | humanizeDuration }}. First run: " + d.command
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

// literal keeps a user's text from being read as a template.
func literal(text string) string { return strings.ReplaceAll(text, "{{", `{{ "{{" }}`) }

// acrossReplicas uses "without", which keeps the cluster label and any that users add.
func acrossReplicas(aggregation, expr string) string {
	return aggregation + " without (instance, pod) (" + expr + ")"
}

// latest is the value of a gauge across replicas and through failed scrapes.
func (s *Settings) latest(aggregation, selector string) string {
	return acrossReplicas(aggregation, s.lastSample(selector))
}

// lastSample reads through failed scrapes.
func (s *Settings) lastSample(selector string) string {
	return fmt.Sprintf("last_over_time(%s[%s])", selector, s.Lookback)
}

func number(value float64) string { return strconv.FormatFloat(value, 'g', 12, 64) }

func minutes(n int) Duration { return Duration(time.Duration(n) * time.Minute) }
