package alerts

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Form is a rule with blanks for what the values of the Helm chart can change. Helm
// cannot run this package, so the chart holds forms and only fills them in.
type Form struct {
	Group    string   `yaml:"group"`
	Interval Duration `yaml:"interval,omitempty"`
	// Needs are collectors, kinds of the progress collector, or needsDetails. The rule is left out if all of them are off.
	Needs []string `yaml:"needs,omitempty,flow"`
	Rule  Rule     `yaml:"rule"`
	// Critical takes the place of Rule for a critical alert, which keeps more labels.
	Critical *Rule `yaml:"critical,omitempty"`
	// Labels tell the rule's alerts apart, so the values may not add them.
	Labels []string `yaml:"labels,omitempty,flow"`
	// After is the threshold in seconds of an alert whose threshold is its "for".
	After int64 `yaml:"after,omitempty"`
	// Clocks fill the blanks @CLOCK0@, @CLOCK1@ and so on.
	Clocks []Clock `yaml:"clocks,omitempty"`
}

// Clock tests the age of findings. Its term is repeated for each threshold among its reasons.
type Clock struct {
	Term string `yaml:"term"`
	// CriticalTerm goes with Form.Critical.
	CriticalTerm string      `yaml:"criticalTerm,omitempty"`
	Reasons      []Threshold `yaml:"reasons,flow"`
}

// Threshold is the age in seconds at which a reason alerts.
type Threshold struct {
	Reason string `yaml:"reason"`
	After  int64  `yaml:"after"`
}

// The blanks. One for a duration is written @NAME+SECONDS@, and stands for the sum.
const (
	blankLabels    = "@LABELS@"
	blankNamespace = "@NAMESPACE@"
	blankReasons   = "@REASONS@"

	blankThreshold = "THRESHOLD"
	blankLongest   = "LONGEST"
	blankAbsence   = "ABSENCE"
)

// needsDetails marks a whole rule that the chart's compact rules do without.
const needsDetails = "details"

// detail marks a part of a rule that the chart's compact rules do without.
func (s *Settings) detail(text string) string {
	if s.blank {
		return "@DETAIL@" + text + "@END@"
	}
	return text
}

func clockBlank(index int) string { return fmt.Sprintf("@CLOCK%d@", index) }

// span is a duration in a rule. If it has a blank, length is what is added to that.
type span struct {
	blank  string
	length Duration
}

func (s span) plus(more Duration) span { return span{s.blank, s.length + more} }

func (s span) seconds() string {
	if s.blank == "" {
		return s.length.seconds()
	}
	return fmt.Sprintf("@%s+%d@", s.blank, s.length.wholeSeconds())
}

func (s span) String() string {
	if s.blank == "" {
		return s.length.String()
	}
	return s.seconds() + "s"
}

func (d Duration) wholeSeconds() int64 { return int64(time.Duration(d) / time.Second) }

// ChartRules is all that the chart has to know of the built-in rules.
type ChartRules struct {
	// Labels are those of the PrometheusRule.
	Labels map[string]string `yaml:"labels"`
	// Absence is the default of the blank @ABSENCE@, in seconds.
	Absence int64  `yaml:"absence"`
	Rules   []Form `yaml:"rules"`
}

// ForChart returns the forms of ClusterRules. The settings give their defaults.
func ForChart(suite check.Suite, s *Settings) ChartRules {
	builtIn := BuiltIn(suite.Checks())
	forms := formsOf(ClusterRules, builtIn, s)
	for i := range forms {
		alert := Find(builtIn, forms[i].Rule.Alert)
		for _, c := range suite.Collectors {
			if alert != nil && slices.ContainsFunc(alert.Covers, func(cover Cover) bool { return slices.Contains(c.Checks, cover.Check) }) {
				forms[i].Needs = append(forms[i].Needs, c.Name)
			}
		}
	}
	labels := s.objectLabels()
	delete(labels, "release") // The chart has a value for it.
	return ChartRules{labels, s.absentAfter().length.wholeSeconds(), forms}
}

// CustomForms returns the forms of CustomRules.
func CustomForms(custom []*Alert, s *Settings) []Form { return formsOf(CustomRules, custom, s) }

func formsOf(rulesOf func([]*Alert, *Settings) RuleFile, all []*Alert, s *Settings) (forms []Form) {
	usual, critical := s.blanked(all, check.Warning), s.blanked(all, check.Critical)
	criticalGroups := rulesOf(all, critical).Groups
	for i, group := range rulesOf(all, usual).Groups {
		for j, rule := range group.Rules {
			form := Form{Group: group.Name, Interval: group.Interval, Rule: rule}
			if rule.needs != "" {
				form.Needs = []string{rule.needs}
			}
			if alert := Find(all, rule.Alert); alert != nil {
				variant := criticalGroups[i].Rules[j]
				rule.Labels[labelSeverity], variant.Labels[labelSeverity] = s.severity(alert).String(), s.severity(alert).String()
				if !reflect.DeepEqual(rule, variant) {
					form.Critical = &variant
				}
				form.Labels, form.Clocks = identityLabels([]*Alert{alert}), clocksOf(alert, usual, critical)
				if alert.After > 0 {
					form.After = s.threshold(alert, nil).wholeSeconds()
				}
			}
			forms = append(forms, form)
		}
	}
	return forms
}

// blanked returns the settings with blanks, and with one severity for all alerts.
func (s *Settings) blanked(all []*Alert, given check.Severity) *Settings {
	blanked := *s
	blanked.blank, blanked.Namespace, blanked.Severities = true, blankNamespace, map[string]severity{}
	for _, alert := range all {
		blanked.Severities[alert.Name] = severity{given}
	}
	return &blanked
}

func clocksOf(alert *Alert, usual, critical *Settings) (clocks []Clock) {
	for _, sel := range selectionsOf(alert) {
		term := func(s *Settings) string {
			return alert.shapedBy(s).olderThan(sel.check.Metric()+blankReasons, span{blank: blankThreshold})
		}
		clock := Clock{Term: term(usual)}
		if term(critical) != clock.Term {
			clock.CriticalTerm = term(critical)
		}
		for _, reason := range sel.reasons {
			clock.Reasons = append(clock.Reasons, Threshold{reason.Name, usual.threshold(alert, reason).wholeSeconds()})
		}
		clocks = append(clocks, clock)
	}
	return clocks
}
