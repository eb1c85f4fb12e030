package deploy

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"github.com/prometheus/common/model"
	"github.com/prometheus/prometheus/promql/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/rbac"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

// rulesIn returns the rules of all PrometheusRules by name. Those of one alert differ in their labels.
func rulesIn(t *testing.T, objects cases.Objects) map[string][]monitoringv1.Rule {
	t.Helper()
	rules := map[string][]monitoringv1.Rule{}
	for _, object := range objects.Only("PrometheusRule") {
		for _, group := range one[monitoringv1.PrometheusRule](t, cases.Objects{object}, "PrometheusRule").Spec.Groups {
			for _, rule := range group.Rules {
				rules[rule.Alert+rule.Record] = append(rules[rule.Alert+rule.Record], rule)
			}
		}
	}
	return rules
}

// canonicalGroups spells every expression and duration in one way.
func canonicalGroups(t *testing.T, objects cases.Objects) []monitoringv1.RuleGroup {
	t.Helper()
	groups := one[monitoringv1.PrometheusRule](t, objects, "PrometheusRule").Spec.Groups
	for _, group := range groups {
		for i, rule := range group.Rules {
			expr, err := parser.NewParser(parser.Options{}).ParseExpr(rule.Expr.String())
			require.NoError(t, err, rule.Expr.String())
			group.Rules[i].Expr = intstr.FromString(expr.String())
			if rule.For != nil {
				pending, err := model.ParseDuration(string(*rule.For))
				require.NoError(t, err)
				*rule.For = monitoringv1.Duration(pending.String())
			}
		}
	}
	return groups
}

// sharedSettings are spelt alike in the settings file and in the chart's values.
type sharedSettings struct {
	Thresholds  map[string]string `json:"thresholds"`
	Severities  map[string]string `json:"severities"`
	Disabled    []string          `json:"disabled,omitempty"`
	Labels      map[string]string `json:"labels"`
	ExporterURL string            `json:"exporterURL"`
}

// randomSettings changes about that share of all that can be changed.
func randomSettings(random *rand.Rand, builtIn []*alerts.Alert, share float64) sharedSettings {
	s := sharedSettings{Thresholds: map[string]string{}, Severities: map[string]string{}, Labels: map[string]string{}}
	sometimes := func(set map[string]string, key string, choices ...string) {
		if random.Float64() < share {
			set[key] = choices[random.IntN(len(choices))]
		}
	}
	durations := []string{"90s", "15m", "1h30m", "2w1d"}
	for _, alert := range builtIn {
		if alert.Name == "FleetDriftClusterNotReporting" { // It runs on the hub's Thanos.
			continue
		}
		sometimes(s.Severities, alert.Name, "info", "warning", "critical")
		if alert.After > 0 || len(alert.Covers) > 0 {
			sometimes(s.Thresholds, alert.Name, durations...)
		}
		for _, cover := range alert.Covers {
			sometimes(s.Thresholds, alert.Name+"/"+cover.Reason.Name, durations...)
		}
		if random.Float64() < share/4 {
			s.Disabled = append(s.Disabled, alert.Name)
		}
	}
	sometimes(s.Labels, "team", "fleet", "a: 'b")
	sometimes(s.Labels, "namespace", "other")
	if share > 0.5 {
		s.ExporterURL = "https://drift.example.com/"
	}
	return s
}

func TestTheChartFillsInTheRulesAsTheCommandWritesThem(t *testing.T) {
	t.Parallel()
	builtIn, random := alerts.BuiltIn(collectors.Default().Checks()), rand.New(rand.NewPCG(1, 2))
	for _, share := range []float64{0, 0.2, 0.4, 0.6, 0.8, 1} {
		text, err := json.Marshal(randomSettings(random, builtIn, share))
		require.NoError(t, err)
		settings, err := alerts.ParseSettings("settings", text, builtIn)
		require.NoError(t, err)
		settings.Namespace = sharedNamespace

		want := cases.Parse(t, alerts.ClusterRules(builtIn, settings).PrometheusRule("fleetdrift", settings))
		require.Equal(t, canonicalGroups(t, want), canonicalGroups(t, rendered(t, fmt.Sprintf("alerts: %s", text))), "%s", text)
	}
}

func TestRightsAndRulesFollowTheCollectors(t *testing.T) {
	t.Parallel()
	granted := func(rules []rbacv1.PolicyRule) (rights []string) {
		for _, rule := range rules {
			for _, resource := range rule.Resources {
				rights = append(rights, fmt.Sprint(rule.Verbs, rule.APIGroups, resource, rule.ResourceNames))
			}
		}
		return rights
	}
	for i, off := range collectors.Default().Collectors {
		suite := collectors.Default()
		suite.Collectors = slices.Delete(suite.Collectors, i, i+1)
		for _, c := range suite.Checks() {
			if c.OptIn != "" {
				c.OptOut()
			}
		}
		objects := rendered(t, "collectors: {"+off.Name+": false}")
		needed := one[rbacv1.ClusterRole](t, cases.Parse(t, rbac.Manifests("needed", "", suite.Inputs())), "ClusterRole")
		assert.ElementsMatch(t, granted(needed.Rules), granted(one[rbacv1.ClusterRole](t, objects, "ClusterRole/fleetdrift").Rules), off.Name)
		for _, alert := range alerts.OnFindings(off.Checks) {
			assert.NotContains(t, slices.Collect(maps.Keys(rulesIn(t, objects))), alert.Name)
		}
	}
}

func TestCompactRulesNameTheirClusterAndOutlastTheAlertOnAnAbsentExporter(t *testing.T) {
	t.Parallel()
	spec, err := yaml.Marshal(one[monitoringv1.PrometheusRule](t, rendered(t, "alerts: {compact: true, cluster: east}"), "PrometheusRule").Spec)
	require.NoError(t, err)
	incident := cases.Get(t, cases.DroppedCluster)
	p := promtest.New(t, incident.At, spec)
	p.Run(40*time.Minute, time.Minute, p.Scraping(promtest.NewReplica(t, collectors.Default(), "a", "", incident.Objects)))
	const name = "FleetDriftObjectFailed"
	require.Len(t, p.Firing(name), 1)
	assert.Regexp(t, `^\[east\] ManagedCluster depot-311: Offline\. It has stood for .*\. First run: oc describe managedcluster depot-311$`, p.Firing(name)[0].Annotations["description"])

	p.Run(17*time.Minute, time.Minute, func() {})
	assert.Len(t, p.Firing(name), 1)
	require.Len(t, p.Firing("FleetDriftExporterAbsent"), 1)
	for _, alert := range p.Firing("") {
		assert.Equal(t, "east", alert.Labels["cluster"])
	}
}
