package alerts

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

//go:embed alertmanager.yaml.tmpl
var alertmanagerTemplate string

// Inhibition is a rule by which Alertmanager mutes an effect while its cause fires.
type Inhibition struct {
	Why                   string
	Source, Target, Equal []string
}

// AlertmanagerExample returns a configuration with a route and the inhibitions.
func AlertmanagerExample(all []*Alert, causes []check.Cause) ([]byte, error) {
	example, err := template.New("").Funcs(template.FuncMap{
		"join": strings.Join,
		"list": func(matchers []string) string { return "['" + strings.Join(matchers, "', '") + "']" },
	}).Parse(alertmanagerTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = example.Execute(&out, Inhibitions(all, causes))
	return out.Bytes(), err
}

// Inhibitions returns those of the causes that alerts can express. Both alerts
// have to carry the labels of the join, and nothing mutes a more severe alert.
func Inhibitions(all []*Alert, causes []check.Cause) (inhibitions []Inhibition) {
	for _, cause := range causes {
		for _, source := range all {
			for _, target := range all {
				if inhibition, possible := inhibitionOf(cause, source, target); possible {
					inhibitions = append(inhibitions, inhibition)
				}
			}
		}
	}
	return inhibitions
}

func inhibitionOf(cause check.Cause, source, target *Alert) (Inhibition, bool) {
	sourceMatchers, targetMatchers := source.matchers(cause.Of), target.matchers(cause.Explains)
	shared := func(label string) bool { return source.carries(label) && target.carries(label) }
	if sourceMatchers == nil || targetMatchers == nil || source.Severity < target.Severity ||
		cause.Join.Labels == nil || slices.ContainsFunc(cause.Join.Labels, func(label string) bool { return !shared(label) }) {
		return Inhibition{}, false
	}
	if target.Severity < check.Critical { // The settings may have made the target a page.
		targetMatchers = append(targetMatchers, labelSeverity+` != "critical"`)
	}
	// An ACM hub names the cluster of a forwarded alert in managed_cluster.
	equal := append([]string{"cluster", "managed_cluster"}, cause.Join.Labels...)
	switch {
	case cause.Join.SameCluster: // Alertmanager takes two absent labels for equal.
		sourceMatchers = append(sourceMatchers, check.LabelTargetCluster+` != ""`)
	case shared(check.LabelKind): // Objects of two kinds may have the same name.
		equal = append(equal, check.LabelKind)
	}
	return Inhibition{cause.Why, sourceMatchers, targetMatchers, equal}, true
}

// matchers pick the instances of an alert that stand for nothing but what a selector picks. It returns nil if there are none.
func (a *Alert) matchers(selector check.Selector) []string {
	var reasons []string
	for _, cover := range a.Covers {
		if selector.Covers(cover.Check, cover.Reason) {
			reasons = append(reasons, cover.Reason.Name)
		}
	}
	matchers := []string{fmt.Sprintf("alertname = %q", a.Name)}
	switch {
	case len(reasons) == 0, len(reasons) < len(a.Covers) && !a.carries(check.LabelReason), selector.Kinds != nil && !a.carries(check.LabelKind),
		selector.Label != "" && !a.carries(selector.Label):
		return nil
	case len(reasons) < len(a.Covers):
		matchers = append(matchers, oneOf(check.LabelReason, reasons))
	}
	if selector.Kinds != nil {
		matchers = append(matchers, oneOf(check.LabelKind, selector.Kinds))
	}
	if selector.Label != "" {
		matchers = append(matchers, oneOf(selector.Label, selector.Values))
	}
	return matchers
}

func oneOf(label string, values []string) string {
	return fmt.Sprintf("%s =~ %q", label, strings.Join(values, "|"))
}

// carries reports whether every instance of an alert on findings has one of their labels.
func (a *Alert) carries(label string) bool {
	lacks := func(c Cover) bool { return !slices.Contains(c.Check.LabelNames(), label) }
	return a.declared != nil && a.keeps(label, a.Severity) && !slices.ContainsFunc(a.Covers, lacks)
}
