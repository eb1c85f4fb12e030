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

// findingAlert is a declared alert with what it needs of its checks.
type findingAlert struct {
	*check.Alert
	// first is the first check that declares it.
	first *check.Check
	// without are the labels in which findings may differ and still be one alert.
	without []string
}

// OnFindings returns the alerts that the checks declare.
func OnFindings(checks []*check.Check) (all []*Alert) {
	for _, c := range checks {
		for _, declared := range c.Alerts {
			if !slices.ContainsFunc(all, func(known *Alert) bool { return known.declared == declared }) {
				all = append(all, bind(declared, checks))
			}
		}
	}
	return all
}

func bind(declared *check.Alert, checks []*check.Check) *Alert {
	d := findingAlert{Alert: declared}
	alert := &Alert{Name: d.Name, Severity: d.Severity, Summary: literal(d.Summary), declared: declared, group: groupFindings}
	for _, c := range checks {
		if !slices.Contains(c.Alerts, declared) {
			continue
		}
		d.first, alert.runbookURL = cmp.Or(d.first, c), c.RunbookURL
		for _, reason := range c.Reasons {
			if reason.Severity == d.Severity && reason.AlertAfter > 0 {
				alert.Covers = append(alert.Covers, Cover{c, reason})
			}
		}
		for _, label := range c.LabelNames() {
			if !alert.keeps(label) && !slices.Contains(d.without, label) {
				d.without = append(d.without, label)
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
