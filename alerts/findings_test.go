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
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

const (
	step     = time.Minute
	lookback = 5 * time.Minute
	pending  = 6 * time.Minute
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
	return rulesWith(t, func(rule alerts.Rule) bool { return rule.Alert == name })
}

// scenario follows one finding of one case from the moment that it begins.
type scenario struct {
	*promtest.Prometheus
	t         *testing.T
	alert     *alerts.Alert
	objects   cases.Objects
	finding   cases.Finding
	metric    string
	threshold time.Duration
}

func newScenario(t *testing.T, all []cases.Case, alert *alerts.Alert) *scenario {
	t.Helper()
	for _, c := range all {
		for _, f := range c.Findings {
			for _, cover := range alert.Covers {
				info := cover.Reason.InfoWhen
				if cover.Check.ID != f.Check || cover.Reason.Name != f.Labels["reason"] || info != nil && f.Labels[info.Name] == info.Value {
					continue
				}
				start := c.At
				if !f.Since.IsZero() {
					start = f.Since
				}
				return &scenario{promtest.New(t, start, ruleOf(t, alert.Name)), t, alert, c.Objects, f, cover.Check.Metric(), cover.Reason.AlertAfter}
			}
		}
	}
	t.Fatalf("no case has a finding for %s", alert.Name)
	return nil
}

func (s *scenario) replica(pod string) *promtest.Replica {
	return promtest.NewReplica(s.t, suite, pod, "east", s.objects)
}

// run keeps the case's other findings out, as they began at other times.
func (s *scenario) run(length time.Duration, scraped bool, replicas ...*promtest.Replica) {
	s.Run(length, step, func() {
		for _, r := range replicas {
			s.Scrape(r.Target, slices.DeleteFunc(r.Samples(s.Now), func(sample promtest.Sample) bool {
				name := sample.Labels["__name__"]
				delete(sample.Labels, "__name__")
				same := cases.Finding{Check: s.finding.Check, Labels: sample.Labels}.Identity() == s.finding.Identity()
				sample.Labels["__name__"] = name
				return !scraped || name != s.metric || !same
			}))
		}
	})
}

// expect asserts the number of firing alerts after every step.
func (s *scenario) expect(firing int, length time.Duration, scraped bool, replicas ...*promtest.Replica) {
	s.t.Helper()
	for range length / step {
		s.run(step, scraped, replicas...)
		require.Len(s.t, s.Firing(""), firing, "at %s", s.Now)
	}
}

func TestAlertsOnFindings(t *testing.T) {
	all := cases.All(t)
	for _, alert := range builtIn {
		if len(alert.Covers) == 0 {
			continue
		}
		t.Run(alert.Name, func(t *testing.T) {
			t.Parallel()
			s := newScenario(t, all, alert)
			a, b := s.replica("a"), s.replica("b")
			s.expect(0, s.threshold+step+pending, true, a, b)
			s.expect(1, step, true, a, b) // two replicas, one alert
			s.verifyAlert()
			s.expect(1, 2*step, false, a, b) // failed scrapes
			s.expect(1, step, true, a, b)

			s.expect(1, step, false, a, b) // a restart of both
			restarted := s.replica("c")
			s.expect(1, s.threshold+2*lookback, true, restarted)
			s.run(lookback, false, restarted) // it is mended
			s.expect(0, step, false, restarted)

			s = newScenario(t, all, alert) // it heals just in time
			a = s.replica("a")
			s.expect(0, s.threshold, true, a)
			s.expect(0, 2*(lookback+pending), false, a)

			s = newScenario(t, all, alert) // it is old, but in one scrape only
			a = s.replica("a")
			a.Samples(s.Now.Add(time.Second))
			s.Now = s.Now.Add(2 * s.threshold)
			s.expect(0, step, true, a)
			require.NotEmpty(t, s.Query(fmt.Sprintf("last_over_time(%s[5m]) > %g", s.metric, s.threshold.Seconds())))
			s.expect(0, 2*(lookback+pending), false, a)
		})
	}
}

func (s *scenario) verifyAlert() {
	alert := s.Firing("")[0]
	assert.Subset(s.t, alert.Labels, promtest.Labels{"cluster": "east", "namespace": "fleetdrift", "severity": s.alert.Severity.String()})
	assert.NotContains(s.t, alert.Labels, "pod")
	assert.NotContains(s.t, alert.Labels, "instance")

	description := alert.Annotations["description"]
	assert.Regexp(s.t, `^\[east\] .+\. It has stood for \d+[hm].*\. First run: oc \S.*\w$`, description)
	assert.NotRegexp(s.t, `\{\{|<no value>|error expanding|%!|  `, description)
	assert.Contains(s.t, description, s.finding.Labels["name"])
	assert.Contains(s.t, description, s.finding.Labels["reason"])
	assert.Contains(s.t, description, s.finding.Labels["target_cluster"])
	assert.True(s.t, strings.HasSuffix(alert.Annotations["runbook_url"], "/"+s.alert.Name+".md"))
}

func TestFindingsOfOneScrapeEachDoNotAddUpInAGroup(t *testing.T) {
	s := newScenario(t, cases.All(t), alerts.Find(builtIn, "FleetDriftImageRegistryDeadlocked"))
	for _, cluster := range []string{"a", "b", "c", "d"} {
		s.Scrape(promtest.Labels{"namespace": "fleetdrift"}, []promtest.Sample{{Value: 1e6, Labels: promtest.Labels{
			"__name__": s.metric, "name": "mirrors", "reason": s.finding.Labels["reason"], "target_cluster": cluster,
		}}})
		s.expect(0, 3*step, false)
	}
}

func TestHealthyCasesStaySilent(t *testing.T) {
	p := promtest.New(t, fleet.Now, allRules(t))
	var replicas []*promtest.Replica
	for _, c := range cases.All(t) {
		report := c.Judge(t, c.Objects)
		if !slices.Contains(slices.Collect(maps.Values(c.States)), "blind") && !c.LiveOnly && !slices.ContainsFunc(report.Findings, func(f cases.Finding) bool { return f.Severity != "info" }) {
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
			if clock == "01:07" && alert.Labels["reason"] == "FailureNotReported" {
				assert.Equal(t, "ProvisioningRequest cb424104-6679-4a5d-b92c-37333708dd4a (cluster alder): FailureNotReported. "+
					"The first unfinished condition is a failure, yet the phase is pending, progressing or fulfilled. It has stood for 21m 6s. "+
					"First run: oc get provisioningrequests.clcm.openshift.io cb424104-6679-4a5d-b92c-37333708dd4a -o yaml", alert.Annotations["description"])
			}
		}
	}
	require.Len(t, firing, 2, "the second window never alerts")
	for _, reason := range []string{"FailureNotReported", "InstallStatusStale"} {
		assert.Equal(t, "01:07", firing[reason][0])
		assert.Len(t, firing[reason], 33, "without a gap, until 01:39")
	}
}

func TestAFleetWideOutageMakesAHandfulOfAlerts(t *testing.T) {
	registry := cases.Get(t, cases.DroppedCluster).Objects.Only("ManagedClusterImageRegistry").
		Patch(t, "ManagedClusterImageRegistry", `{metadata: {namespace: team-0}, spec: {placementRef: {name: app-000}}}`)
	hub := cases.Parse(t, fleet.Hub{Clusters: 700, Unreachable: 700, Placements: 20, Outage: true}.JSON())
	p, exporter := promtest.New(t, fleet.Now, allRules(t)), promtest.NewReplica(t, suite, "a", "", append(hub, registry...))
	p.Run(75*time.Minute, 4*time.Minute, p.Scraping(exporter))

	var names []string
	for _, alert := range p.Firing("") {
		names = append(names, alert.Labels["alertname"])
	}
	assert.ElementsMatch(t, []string{"FleetDriftImageRegistryDeadlocked", "FleetDriftImageRegistryMisconfigured", "FleetDriftPlacementUnsatisfied"}, names)
}
