package alerts

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// Rule is an alerting or recording rule.
type Rule struct {
	Alert         string            `yaml:"alert,omitempty"`
	Record        string            `yaml:"record,omitempty"`
	Expr          string            `yaml:"expr"`
	For           Duration          `yaml:"for,omitempty"`
	KeepFiringFor Duration          `yaml:"keep_firing_for,omitempty"`
	Labels        map[string]string `yaml:"labels,omitempty"`
	Annotations   map[string]string `yaml:"annotations,omitempty"`

	// needs is for Form.Needs, where it does not follow from the checks that an alert covers.
	needs string
}

// Group is a rule group. It has no labels, which older Prometheus versions drop.
type Group struct {
	Name     string   `yaml:"name"`
	Interval Duration `yaml:"interval,omitempty"`
	Rules    []Rule   `yaml:"rules"`
}

// RuleFile is a plain Prometheus rule file, and the spec of a PrometheusRule.
type RuleFile struct {
	Groups []Group `yaml:"groups"`
}

// ClusterRules are the rules that run next to an exporter.
func ClusterRules(builtIn []*Alert, s *Settings) RuleFile {
	return ruleFile(
		Group{Name: groupFindings, Rules: append([]Rule{unseenRecord(s)}, s.rulesOf(builtIn, groupFindings)...)},
		Group{Name: groupExporter, Rules: s.rulesOf(builtIn, groupExporter)},
		Group{Name: groupBurn, Interval: minutes(1), Rules: append(burnRecords(builtIn), s.rulesOf(builtIn, groupBurn)...)},
		Group{Name: groupBudget, Interval: windowInterval, Rules: windowRecords(s)},
	)
}

// HubRules are the rules that run on an ACM hub's Thanos.
func HubRules(builtIn []*Alert, s *Settings) RuleFile {
	return ruleFile(Group{Name: groupHub, Rules: append(hubRecords(), s.rulesOf(builtIn, groupHub)...)})
}

// CustomRules are the rules of users' checks.
func CustomRules(custom []*Alert, s *Settings) RuleFile {
	return ruleFile(Group{Name: "fleetdrift.custom", Rules: s.rulesOf(custom, groupFindings)})
}

func ruleFile(groups ...Group) RuleFile {
	return RuleFile{slices.DeleteFunc(groups, func(g Group) bool { return len(g.Rules) == 0 })}
}

// runbookAnnotation links only to what is known to exist.
func (s *Settings) runbookAnnotation(alert *Alert) (key, value string) {
	const link = "runbook_url"
	switch name := cmp.Or(alert.guide, alert.Name); {
	case alert.runbookURL != "":
		return link, literal(alert.runbookURL)
	case s.RunbookBaseURL != "":
		return link, literal(strings.TrimSuffix(s.RunbookBaseURL, "/")) + "/" + name + ".md"
	case s.ExporterURL != "":
		return link, literal(strings.TrimSuffix(s.ExporterURL, "/")) + "/runbooks/" + name
	default:
		return "runbook", "fleetdrift runbook " + name
	}
}

// clusterPrefix begins every description.
const clusterPrefix = "{{ with $labels.cluster }}[{{ . }}] {{ end }}"

func (s *Settings) rulesOf(all []*Alert, group string) (rules []Rule) {
	for _, alert := range all {
		if alert.group != group || slices.Contains(s.Disabled, alert.Name) {
			continue
		}
		runbookKey, runbook := s.runbookAnnotation(alert)
		for _, c := range alert.conditions(s) {
			labels := map[string]string{labelSeverity: s.severity(alert).String()}
			maps.Copy(labels, c.labels)
			maps.Copy(labels, s.Labels)
			rules = append(rules, Rule{
				Alert: alert.Name, Expr: c.expr, For: c.pendingFor, KeepFiringFor: c.keepFiringFor, Labels: labels, needs: c.needs,
				Annotations: map[string]string{
					"summary":     alert.Summary,
					"description": clusterPrefix + c.description,
					runbookKey:    runbook,
				},
			})
		}
	}
	return rules
}

// YAML returns the plain rule file.
func (f RuleFile) YAML() []byte { return strictyaml.Encode(f) }

// objectLabels are those of a PrometheusRule.
func (s *Settings) objectLabels() map[string]string {
	// In OpenShift's Thanos Ruler, neither alerts nor recorded series would reach an ACM hub.
	labels := map[string]string{"openshift.io/prometheus-rule-evaluation-scope": "leaf-prometheus"}
	maps.Copy(labels, s.RuleLabels)
	maps.DeleteFunc(labels, func(_, value string) bool { return value == "" })
	return labels
}

// PrometheusRule returns the rules as an object for the Prometheus operator.
func (f RuleFile) PrometheusRule(name string, s *Settings) []byte {
	type metadata struct {
		Name   string            `yaml:"name"`
		Labels map[string]string `yaml:"labels"`
	}
	return strictyaml.Encode(struct {
		APIVersion string   `yaml:"apiVersion"`
		Kind       string   `yaml:"kind"`
		Metadata   metadata `yaml:"metadata"`
		Spec       RuleFile `yaml:"spec"`
	}{"monitoring.coreos.com/v1", "PrometheusRule", metadata{name, s.objectLabels()}, f})
}
