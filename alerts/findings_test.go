package alerts_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/promql/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

const (
	step       = time.Minute
	pending    = 8 * time.Minute
	keepFiring = 5 * time.Minute
	// lookback is in whole steps: a sample still counts for two steps, and no longer at the third.
	lookback = 2 * step
	// patience is the lookback of the alerts on the exporter.
	patience = 5 * time.Minute
)

var (
	suite   = collectors.Default()
	builtIn = alerts.BuiltIn(suite.Checks())
)

// rulesWith returns the default rules that keep accepts. Like user-workload
// monitoring, it forces the namespace into every selector.
func rulesWith(t *testing.T, keep func(alerts.Rule) bool) []byte {
	t.Helper()
	file := alerts.ClusterRules(builtIn, alerts.DefaultSettings())
	for i := range file.Groups {
		group := &file.Groups[i]
		group.Rules = slices.DeleteFunc(group.Rules, func(rule alerts.Rule) bool { return !keep(rule) })
		for j, rule := range group.Rules {
			expr, err := parser.NewParser(parser.Options{}).ParseExpr(rule.Expr)
			require.NoError(t, err)
			parser.Inspect(expr, func(node parser.Node, _ []parser.Node) error {
				if selector, ok := node.(*parser.VectorSelector); ok {
					selector.LabelMatchers = append(selector.LabelMatchers, labels.MustNewMatcher(labels.MatchEqual, "namespace", "fleetdrift"))
				}
				return nil
			})
			group.Rules[j].Expr = expr.String()
			if rule.Record != "" {
				group.Rules[j].Labels = map[string]string{"namespace": "fleetdrift"}
			}
		}
	}
	return file.YAML()
}

func allRules(t *testing.T) []byte {
	t.Helper()
	return rulesWith(t, func(alerts.Rule) bool { return true })
}

func ruleOf(t *testing.T, name string) []byte {
	t.Helper()
	return rulesWith(t, func(rule alerts.Rule) bool { return rule.Alert == name || rule.Record == "fleetdrift:check_unseen" })
}

func TestFindingsOfOneScrapeEachDoNotAddUpInAGroup(t *testing.T) {
	s := newScenario(t, cases.All(t), alerts.Find(builtIn, "FleetDriftImageRegistryClusterUncovered"))
	for _, cluster := range []string{"a", "b", "c", "d", "e", "f", "g", "h"} {
		s.Scrape(promtest.Labels{"namespace": "fleetdrift"}, []promtest.Sample{{Value: 1e6, Labels: promtest.Labels{
			"__name__": s.metric, "name": "mirrors", "reason": s.finding.Labels["reason"], "target_cluster": cluster,
		}}})
		s.expect(0, lookback, nothing)
	}
}

func TestHealthyCasesStaySilent(t *testing.T) {
	p := promtest.New(t, fleet.Now, allRules(t))
	var replicas []*promtest.Replica
	for _, c := range cases.All(t) {
		report := c.Judge(t, c.Objects)
		if !slices.Contains(slices.Collect(maps.Values(report.States())), "blind") && !c.Test.WholeCluster && !slices.ContainsFunc(report.Findings, func(f cases.Finding) bool { return f.Severity != "info" }) {
			r := promtest.NewReplica(t, suite, "a", c.Name, c.Objects)
			r.JudgeAt, replicas = c.At, append(replicas, r)
		}
	}
	require.Greater(t, len(replicas), 30)
	p.Run(75*time.Minute, 4*time.Minute, p.Scraping(replicas...))
	// Several cases are dumps that leave a kind out, and so are partial.
	assert.Empty(t, p.Query(`max_over_time(ALERTS{alertname!="FleetDriftCheckPartial"}[2h])`))
}

func TestOCPBUGS62300MinuteByMinute(t *testing.T) {
	at := func(clock string) time.Time {
		parsed, err := time.Parse(time.RFC3339, "2025-09-27T"+clock+"Z")
		require.NoError(t, err)
		return parsed
	}
	p := promtest.New(t, at("00:46:00"), allRules(t))
	exporter := promtest.NewReplica(t, suite, "a", "", cases.Get(t, cases.HiddenInstall).Objects)
	firing := map[string][]string{}
	for p.Now.Before(at("02:15:00")) {
		clock := p.Now.Format("15:04")
		switch clock {
		case "01:36":
			exporter.See(cases.Get(t, "provisioning/incident-2-installed-phase-still-installing").Objects)
		case "01:42":
			require.Len(t, p.Query(`last_over_time(fleetdrift_provisioning_request_disagreement_seconds{reason="CompletionNotReported"}[2m])`), 1)
			exporter.See(cases.Get(t, cases.InstallDone).Objects)
		}
		p.Run(step, step, p.Scraping(exporter))
		for _, alert := range p.Firing("") {
			firing[alert.Labels["reason"]] = append(firing[alert.Labels["reason"]], clock)
			if clock == "01:09" && alert.Labels["reason"] == "FailureNotReported" {
				assert.Equal(t, "ProvisioningRequest cb424104-6679-4a5d-b92c-37333708dd4a (cluster alder): FailureNotReported. "+
					"The first unfinished condition is a failure, yet the phase is pending, progressing or fulfilled. It has stood for 23m 6s. "+
					"First run: oc get provisioningrequests.clcm.openshift.io cb424104-6679-4a5d-b92c-37333708dd4a -o jsonpath='{.status.provisioningStatus}{.status.conditions}'", alert.Annotations["description"])
			}
		}
	}
	require.Len(t, firing, 2, "the second window never alerts")
	for _, reason := range []string{"FailureNotReported", "InstallStatusStale"} {
		assert.Equal(t, "01:09", firing[reason][0])
		assert.Len(t, firing[reason], 34, "without a gap, until 01:42")
	}
}

func TestAFleetWideOutageMakesAHandfulOfNotifications(t *testing.T) {
	registry := cases.Get(t, cases.DroppedCluster).Objects.Only("ManagedClusterImageRegistry").
		Patch(t, "ManagedClusterImageRegistry", `{metadata: {namespace: team-0}, spec: {placementRef: {name: app-000}}}`)
	hub := cases.Parse(t, fleet.Hub{Clusters: 700, Unreachable: 700, Placements: 20, Outage: true}.JSON())
	p, exporter := promtest.New(t, fleet.Now, allRules(t)), promtest.NewReplica(t, suite, "a", "", append(hub, registry...))
	p.Run(75*time.Minute, 4*time.Minute, p.Scraping(exporter))

	// The example route sends one notification for each alert name.
	notifications := map[string]int{}
	for _, alert := range p.Firing("") {
		notifications[alert.Labels["alertname"]]++
	}
	assert.Equal(t, map[string]int{
		"FleetDriftImageRegistryDeadlocked": metrics.MaxPerSubject, "FleetDriftImageRegistryMisconfigured": 1, "FleetDriftPlacementUnsatisfied": 1,
		"FleetDriftObjectFailed": 1,
	}, notifications)
	assert.Contains(t, p.Firing("FleetDriftObjectFailed")[0].Annotations["description"], "In all, 700 objects are in this state.")
	page := p.Firing("FleetDriftImageRegistryDeadlocked")[0]
	deadlocked := p.Query(`last_over_time(fleetdrift_findings{reason="Deadlocked"}[5m])`)[0].Value
	require.Greater(t, deadlocked, float64(metrics.MaxPerSubject))
	assert.Contains(t, page.Annotations["description"], fmt.Sprintf("In all, %g clusters are affected.", deadlocked))
	assert.True(t, strings.HasSuffix(page.Annotations["description"], "fleetdrift explain registry team-0/"+page.Labels["name"]+" "+page.Labels["target_cluster"]))
}
