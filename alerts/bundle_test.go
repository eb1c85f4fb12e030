package alerts_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestAlertsReasonsAndRunbooksBelongTogether(t *testing.T) {
	names := []string{alerts.DashboardOnlyGuide, alerts.CustomChecksGuide, alerts.RemediesGuide}
	for _, alert := range builtIn {
		names = append(names, alert.Name)
		assert.Regexp(t, `^FleetDrift[A-Z]\w+$`, alert.Name)
		assert.Regexp(t, `^[^{]+\.$`, alert.Summary)
	}
	assert.ElementsMatch(t, names, alerts.RunbookNames())

	runbookFor := alerts.RunbookFor(suite.Checks())
	for _, c := range suite.Checks() {
		for _, reason := range c.Reasons {
			covering := slices.DeleteFunc(slices.Clone(builtIn), func(a *alerts.Alert) bool { return !slices.Contains(a.Covers, alerts.Cover{Check: c, Reason: reason}) })
			assert.Len(t, covering, min(1, int(reason.AlertAfter)), "%s/%s has one alert, or is dashboard-only", c.ID, reason.Name)
			text, _ := alerts.Runbook(runbookFor(c, reason))
			assert.Regexp(t, `\*\*`+reason.Name+`\.?\*\*`, string(text), "%s/%s has no paragraph", c.ID, reason.Name)
		}
	}
}

// The scenarios measure a real description of each alert. This bounds the part that differs by reason.
func TestMeaningsLeaveRoomInADescription(t *testing.T) {
	for _, alert := range builtIn {
		for _, cover := range alert.Covers {
			assert.LessOrEqual(t, len(cover.Reason.Meaning), 130, cover.Reason.Name)
		}
	}
}

func TestRunbooksHaveTheirSectionsLinksAndPasteableCommands(t *testing.T) {
	for _, name := range alerts.RunbookNames() {
		markdown, _ := alerts.Runbook(name)
		text := string(markdown)
		assert.Regexp(t, `(?s)^# `+name+`\n\n## Meaning\n.+\n## Impact\n.+\n## Diagnosis\n.+\n## Mitigation\n.+`, text)
		for _, link := range regexp.MustCompile(`\]\((\w+)\.md\)`).FindAllStringSubmatch(text, -1) {
			assert.Contains(t, alerts.RunbookNames(), link[1], name)
		}
		blocks := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(text, -1)
		assert.NotEmpty(t, blocks, name)
		for _, block := range blocks {
			assert.NoError(t, exec.CommandContext(t.Context(), "sh", "-n", "-c", block[1]).Run(), "%s: %s", name, block[1])
		}
	}
}

func rulesBy(t *testing.T, text string) map[string]alerts.Rule {
	t.Helper()
	settings, err := alerts.ParseSettings("s.yaml", []byte(text), builtIn)
	require.NoError(t, err)
	rules := map[string]alerts.Rule{}
	for _, group := range alerts.ClusterRules(builtIn, settings).Groups {
		for _, rule := range group.Rules {
			rules[rule.Alert] = rule
		}
	}
	return rules
}

func TestTheSettingsFileOfTheFirstReleaseStillApplies(t *testing.T) {
	rule := rulesBy(t, string(repo.Read(t, "alerts/testdata/settings-v1.yaml")))["FleetDriftMachineBothActive"]
	assert.Equal(t, "6m", rule.For.String())
	assert.Contains(t, rule.Expr, "[5m]")
	assert.NotContains(t, rule.Annotations, "runbook_url")

	settings, err := alerts.ParseSettings("s.yaml", repo.Read(t, "alerts/testdata/settings-v1.yaml"), builtIn)
	require.NoError(t, err)
	assert.Contains(t, settings.Caution(), "seen for only 1m fires after it has been cured")
	assert.Empty(t, alerts.DefaultSettings().Caution())
}

func TestAnAlertThatIsMadeCriticalKeepsItsCluster(t *testing.T) {
	const name = "FleetDriftPlacementDecisionsStale"
	grouping := regexp.MustCompile(`^max without \(.*?\)`)
	assert.Contains(t, grouping.FindString(rulesBy(t, "")[name].Expr), "target_cluster")
	rule := rulesBy(t, "severities: {"+name+": critical}\nexporterURL: https://drift.example.com/")[name]
	assert.Equal(t, "max without (object_namespace, name, reason, taint)", grouping.FindString(rule.Expr))
	assert.Equal(t, "critical", rule.Labels["severity"])
	assert.Equal(t, "https://drift.example.com/runbooks/"+name, rule.Annotations["runbook_url"])
}

func TestSettingsMayNameTheAlertOfAUsersCheck(t *testing.T) {
	settings, err := alerts.ParseSettings("s.yaml", []byte("thresholds: {FleetDriftBackupPhase/Late: 1h}\ndisabled: [FleetDriftCheckBlind]"), builtIn)
	require.NoError(t, err)
	assert.Equal(t, []string{"FleetDriftBackupPhase"}, settings.Unknown(builtIn))
}

func TestThePrometheusRuleHasTheReleaseLabel(t *testing.T) {
	for text, want := range map[string]string{"": "release: kube-prometheus-stack", "ruleLabels: {release: mine}": "release: mine", `ruleLabels: {release: ""}`: ""} {
		settings, err := alerts.ParseSettings("s.yaml", []byte(text), builtIn)
		require.NoError(t, err)
		assert.Equal(t, want, regexp.MustCompile(`release: .*`).FindString(string(alerts.RuleFile{}.PrometheusRule("fleetdrift", settings))))
	}
}

func TestSettingsApply(t *testing.T) {
	rules := rulesBy(t, `
thresholds: {FleetDriftMetal3ProvisioningUnreconciled: 2h, FleetDriftMetal3ProvisioningUnreconciled/Paused: 1d, FleetDriftCheckBlind: 3m}
disabled: [FleetDriftMachineBothPaused]
labels: {team: fleet}
runbookBaseURL: https://wiki.example.com/
slo: {consistency: {target: 0.9}}
`)
	assert.Contains(t, rules["FleetDriftMetal3ProvisioningUnreconciled"].Expr, `{reason=~"Paused"}[1d5m])) > 86400`)
	assert.Contains(t, rules["FleetDriftMetal3ProvisioningUnreconciled"].Expr, `StaleGeneration"}[2h5m])) > 7200`)
	assert.Equal(t, "3m", rules["FleetDriftCheckBlind"].For.String())
	assert.NotContains(t, rules, "FleetDriftMachineBothPaused")
	assert.Equal(t, map[string]string{"severity": "critical", "team": "fleet"}, rules["FleetDriftMachineBothActive"].Labels)
	assert.Equal(t, "https://wiki.example.com/FleetDriftCheckBlind.md", rules["FleetDriftCheckBlind"].Annotations["runbook_url"])
	assert.Contains(t, rules["FleetDriftConsistencyBudgetBurnFast"].Expr, "ratio_6h > 0.55\n")
}

func TestMistakesInSettingsAreErrors(t *testing.T) {
	for text, want := range map[string]string{
		"labels: {}\ntreshold: {}":                              `s.yaml:2: unknown key "treshold"`,
		"slo: {consistency: {taget: 1}}":                        `s.yaml:1: unknown key "taget"`,
		"thresholds: {FleetDriftCheckBlnid: 1h}":                `no alert "FleetDriftCheckBlnid"; did you mean FleetDriftCheckBlind?`,
		"severities: {FleetDriftCheckBlind: page}":              `s.yaml:1: severity "page" is not info, warning or critical`,
		"ruleLabels: {release: my stack}":                       "ruleLabels: ",
		"exporterURL: localhost:9874":                           "not an absolute URL",
		"thresholds: {FleetDriftMachineBothActive/Typo: 1h}":    `no reason "Typo"`,
		"thresholds: {FleetDriftCheckBlind: 15}":                `s.yaml:1: "15" is not a duration`,
		"thresholds: {FleetDriftConsistencyBudgetBurnFast: 1h}": "follows the SLO's target",
		"disabled: [Typo]":                                      `no alert "Typo"`,
		"labels: {reason: mine}":                                "tells alerts apart",
		"for: 2m":                                               "must exceed it",
		"slo: {provisioning: {target: 95}}":                     "between 0 and 1",
		"runbookBaseURL: wiki":                                  "not an absolute URL",
		strings.Repeat("---\nnamespace: a\n", 2):                "more than one document",
	} {
		_, err := alerts.ParseSettings("s.yaml", []byte(text), builtIn)
		assert.ErrorContains(t, err, want)
	}
}
