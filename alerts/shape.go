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
		a := alert.shapedBy(s)
		return []condition{{expr: a.expr() + s.detail("\n"+a.held()), pendingFor: s.For, keepFiringFor: s.KeepFiringFor, description: a.description()}}
	}
	return alert
}

func (a *Alert) shapedBy(s *Settings) findingAlert {
	without := slices.DeleteFunc(a.findingLabels(), func(label string) bool { return a.keeps(label, s.severity(a)) })
	return findingAlert{a, s, selectionsOf(a), without}
}

// selection is the reasons of one check that can share a selector.
type selection struct {
	check   *check.Check
	reasons []*check.Reason
	except  *check.Label
	// unless is a label that has to be empty, if there is one.
	unless string
}

func selectionsOf(alert *Alert) (selections []*selection) {
	for _, cover := range alert.Covers {
		i := slices.IndexFunc(selections, func(sel *selection) bool { return sel.check == cover.Check && sel.except == cover.Reason.InfoWhen })
		if i < 0 {
			i, selections = len(selections), append(selections, &selection{check: cover.Check, except: cover.Reason.InfoWhen, unless: alert.declared.Unless})
		}
		selections[i].reasons = append(selections[i].reasons, cover.Reason)
	}
	return selections
}

func (sel *selection) selector(more ...string) string {
	var matchers []string
	// The rules travel to every cluster of a fleet, so the shorter of the two lists is named.
	others := slices.DeleteFunc(slices.Clone(sel.check.Reasons), func(r *check.Reason) bool { return slices.Contains(sel.reasons, r) })
	if len(others) >= len(sel.reasons) {
		matchers = append(matchers, "reason=~"+anyOf(sel.reasons))
	} else if len(others) > 0 {
		matchers = append(matchers, "reason!~"+anyOf(others))
	}
	if sel.except != nil {
		matchers = append(matchers, fmt.Sprintf("%s!=%q", sel.except.Name, sel.except.Value))
	}
	if sel.unless != "" {
		matchers = append(matchers, sel.unless+`=""`)
	}
	if matchers = append(matchers, more...); len(matchers) == 0 {
		return sel.check.Metric()
	}
	return sel.check.Metric() + "{" + strings.Join(matchers, ", ") + "}"
}

// anyOf is a quoted pattern that matches the names of the reasons.
func anyOf(reasons []*check.Reason) string {
	names := make([]string, len(reasons))
	for i, reason := range reasons {
		names[i] = reason.Name
	}
	return strconv.Quote(strings.Join(names, "|"))
}

// expr holds for a finding that stands now and has lately been older than its
// threshold. The first half rides out a failed scrape. The second rides out a
// restart, after which an age that counts from first sight starts again.
func (a findingAlert) expr() string {
	return a.grouped(func(sel *selection) string { return a.standing(sel) + "\nand " + a.overdue(sel) })
}

// overdue has one term for each threshold among the reasons of a selection.
func (a findingAlert) overdue(sel *selection) string {
	if a.settings.blank {
		return clockBlank(slices.Index(a.selections, sel))
	}
	var thresholds []Duration
	reasons := map[Duration][]*check.Reason{}
	for _, reason := range sel.reasons {
		threshold := a.settings.threshold(a.Alert, reason)
		if reasons[threshold] = append(reasons[threshold], reason); len(reasons[threshold]) == 1 {
			thresholds = append(thresholds, threshold)
		}
	}
	if len(thresholds) == 1 {
		return a.olderThan(sel.check.Metric(), span{length: thresholds[0]})
	}
	terms := make([]string, len(thresholds))
	for i, threshold := range thresholds {
		terms[i] = a.olderThan(sel.check.Metric()+"{reason=~"+anyOf(reasons[threshold])+"}", span{length: threshold})
	}
	return "(" + strings.Join(terms, "\nor ") + ")"
}

func (a findingAlert) olderThan(selector string, threshold span) string {
	lately := func(function string) string {
		return acrossReplicas("max", fmt.Sprintf("%s(%s[%s])", function, selector, threshold.plus(2*a.settings.Lookback)))
	}
	term := lately("max_over_time") + " > " + threshold.seconds()
	if len(a.without) > 0 {
		// A group has one "for", so findings of one scrape each could relay it.
		term += "\nand " + lately("count_over_time") + " > 1"
	}
	return term
}

// standing is the age of each finding of a selection that stands now.
func (a findingAlert) standing(sel *selection) string {
	return acrossReplicas("max", lastWithin(sel.selector(), a.settings.Lookback))
}

// grouped joins a term for each selection, and gives the result the labels of the alert.
func (a findingAlert) grouped(term func(*selection) string) string {
	terms := make([]string, len(a.selections))
	for i, sel := range a.selections {
		terms[i] = term(sel)
	}
	expr := strings.Join(terms, "\nor ") // "and" binds more tightly
	if len(a.without) == 0 {
		return expr
	}
	return fmt.Sprintf("max without (%s) (%s)", strings.Join(a.without, ", "), expr)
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
func (s *Settings) lastSample(selector string) string { return lastWithin(selector, s.patience()) }

func lastWithin(selector string, window fmt.Stringer) string {
	return fmt.Sprintf("last_over_time(%s[%s])", selector, window)
}

func number(value float64) string { return strconv.FormatFloat(value, 'g', 12, 64) }

func minutes(n int) Duration { return Duration(time.Duration(n) * time.Minute) }
