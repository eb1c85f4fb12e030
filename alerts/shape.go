package alerts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// findingAlert is an alert on findings as some settings shape it.
type findingAlert struct {
	*Alert
	settings   *Settings
	selections []*selection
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
	alert := &Alert{Name: declared.Name, Severity: declared.Severity, Summary: literal(declared.Summary), declared: declared, group: groupFindings}
	for _, c := range checks {
		if !slices.Contains(c.Alerts, declared) {
			continue
		}
		alert.runbookURL = c.RunbookURL
		for _, reason := range c.Reasons {
			if declared.Covers(reason) {
				alert.Covers = append(alert.Covers, Cover{c, reason})
			}
		}
	}
	alert.conditions = func(s *Settings) []condition {
		without := slices.DeleteFunc(alert.findingLabels(), func(label string) bool { return alert.keeps(label, s.severity(alert)) })
		a := findingAlert{alert, s, selectionsOf(alert, s), without}
		return []condition{{expr: a.expr() + "\n" + a.held(), pendingFor: s.For, keepFiringFor: s.KeepFiringFor, description: a.description()}}
	}
	return alert
}

// selection is the reasons of one check that can share a selector.
type selection struct {
	check   *check.Check
	reasons []string
	except  *check.Label
	// unless is a label that has to be empty, if there is one.
	unless    string
	threshold Duration
}

func selectionsOf(alert *Alert, s *Settings) (selections []*selection) {
	for _, cover := range alert.Covers {
		threshold := s.threshold(alert, cover.Reason)
		i := slices.IndexFunc(selections, func(sel *selection) bool {
			return sel.check == cover.Check && sel.threshold == threshold && sel.except == cover.Reason.InfoWhen
		})
		if i < 0 {
			i, selections = len(selections), append(selections, &selection{check: cover.Check, except: cover.Reason.InfoWhen, unless: alert.declared.Unless, threshold: threshold})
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
	if sel.unless != "" {
		matchers = append(matchers, sel.unless+`=""`)
	}
	return sel.check.Metric() + "{" + strings.Join(append(matchers, more...), ", ") + "}"
}

// expr holds for a finding that stands now and has lately been older than its
// threshold. The first half rides out a failed scrape. The second rides out a
// restart, after which an age that counts from first sight starts again.
func (a findingAlert) expr() string {
	return a.grouped(func(sel *selection) string {
		lately := func(function string) string {
			return acrossReplicas("max", fmt.Sprintf("%s(%s[%s])", function, sel.selector(), sel.threshold+2*a.settings.Lookback))
		}
		term := fmt.Sprintf("%s\nand\n%s > %s", a.standing(sel), lately("max_over_time"), sel.threshold.seconds())
		if len(a.without) > 0 {
			// A group has one "for", so findings of one scrape each could relay it.
			term += "\nand\n" + lately("count_over_time") + " > 1"
		}
		return term
	})
}

// standing is the age of each finding of a selection that stands now.
func (a findingAlert) standing(sel *selection, matchers ...string) string {
	return acrossReplicas("max", lastWithin(sel.selector(matchers...), a.settings.Lookback))
}

// grouped joins a term for each selection, and gives the result the labels of the alert.
func (a findingAlert) grouped(term func(*selection) string) string {
	terms := make([]string, len(a.selections))
	for i, sel := range a.selections {
		terms[i] = term(sel)
	}
	expr := strings.Join(terms, "\nor\n") // "and" binds more tightly
	if len(a.without) == 0 {
		return expr
	}
	return fmt.Sprintf("max without (%s) %s", strings.Join(a.without, ", "), block(expr))
}

// block puts an expression in parentheses, on lines of its own.
func block(expr string) string { return "(\n  " + strings.ReplaceAll(expr, "\n", "\n  ") + "\n)" }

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
func (s *Settings) lastSample(selector string) string { return lastWithin(selector, s.patience()) }

func lastWithin(selector string, window Duration) string {
	return fmt.Sprintf("last_over_time(%s[%s])", selector, window)
}

func number(value float64) string { return strconv.FormatFloat(value, 'g', 12, 64) }

func minutes(n int) Duration { return Duration(time.Duration(n) * time.Minute) }
