package alerts_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

const (
	stalled = "provisioning_request_stalled"
	sloStep = 4 * time.Minute
)

func sloRules(t *testing.T) []byte {
	t.Helper()
	return rulesWith(t, func(rule alerts.Rule) bool { return rule.Record != "" || strings.Contains(rule.Alert, "Burn") })
}

// stalling scrapes two replicas of a hub on which some requests have stalled, for that check alone.
func stalling(t *testing.T, p *promtest.Prometheus, requests, stuck int, status snapshot.Status) func() {
	t.Helper()
	r := promtest.NewReplica(t, suite, "a", "east", cases.Parse(t, fleet.Hub{Clusters: requests, Stuck: stuck}.JSON()))
	for in := range r.Tables {
		if status != snapshot.Listed {
			r.Tables[in] = snapshot.NewTable(status, "", nil)
		}
	}
	samples := slices.DeleteFunc(r.Samples(p.Now), func(s promtest.Sample) bool { return s.Labels["check"] != stalled })
	return func() {
		for _, pod := range []string{"a", "b"} {
			r.Target["pod"] = pod
			p.Scrape(r.Target, samples)
		}
	}
}

func windowsFiring(p *promtest.Prometheus) (windows []string) {
	for _, alert := range p.Firing("") {
		windows = append(windows, alert.Labels["long_window"])
	}
	return windows
}

func TestEachBurnAlertWaitsForItsLongWindowToBeCovered(t *testing.T) {
	t.Parallel()
	p := promtest.New(t, fleet.Now, sloRules(t))
	burning := stalling(t, p, 100, 20, snapshot.Listed)
	var elapsed time.Duration
	for _, stage := range []struct {
		until time.Duration
		want  []string
	}{
		{52 * time.Minute, nil},
		{64 * time.Minute, []string{"1h"}},
		{5 * time.Hour, []string{"1h"}},
		{6 * time.Hour, []string{"1h", "6h"}},
		{22 * time.Hour, []string{"1h", "6h"}},
		{23 * time.Hour, []string{"1h", "6h", "1d"}},
		{67 * time.Hour, []string{"1h", "6h", "1d"}},
		{69 * time.Hour, []string{"1h", "6h", "1d", "3d"}},
	} {
		p.Run(stage.until-elapsed, sloStep, burning)
		elapsed = stage.until
		require.Equal(t, stage.want, windowsFiring(p), "after %s", elapsed)
	}
	assert.Equal(t, "[east] Over 1h, 20% of the objects of check provisioning_request_stalled were failing; the objective allows 1%. First run: fleetdrift check",
		p.Firing("FleetDriftConsistencyBudgetBurnFast")[0].Annotations["description"])

	p.Run(32*time.Minute, sloStep, stalling(t, p, 100, 0, snapshot.Listed))
	assert.Empty(t, p.Firing("FleetDriftConsistencyBudgetBurnFast"), "the short windows end it soon after the cure")
}

func TestASmallPopulationDoesNotBurn(t *testing.T) {
	p := promtest.New(t, fleet.Now, sloRules(t))
	p.Run(2*time.Hour, sloStep, stalling(t, p, 5, 1, snapshot.Listed))
	assert.InDelta(t, 0.2, p.Values("fleetdrift:inconsistency:ratio_1h", "check")[stalled], 1e-9)
	assert.Empty(t, p.Firing(""))
}

func TestBlindTimeIsNeitherGoodNorBad(t *testing.T) {
	p := promtest.New(t, fleet.Now, sloRules(t))
	p.Run(6*time.Hour, sloStep, stalling(t, p, 100, 1, snapshot.Listed))
	p.Run(6*time.Hour, sloStep, stalling(t, p, 100, 1, snapshot.Stale))
	p.Run(6*time.Hour, sloStep, stalling(t, p, 100, 0, snapshot.Listed))
	assert.InDelta(t, 0.995, p.Values(alerts.ConsistencyAttainment, "cluster")["east"], 1e-6)
	assert.InDelta(t, 0.5, p.Values(alerts.ConsistencyBudget, "cluster")["east"], 1e-4)
	assert.InDelta(t, 0.5/30, p.Values(alerts.WindowCoverage, "cluster")["east"], 1e-3)
}

func TestTheShareOfInstallsOnTime(t *testing.T) {
	start := fleet.Now
	install := func(name, template string, began time.Duration, status, reason string, took time.Duration) cases.Objects {
		stamp := func(d time.Duration) string { return start.Add(d).Format(time.RFC3339) }
		return cases.Get(t, cases.HiddenInstall).Objects.Only("ProvisioningRequest").Patch(t, "ProvisioningRequest", fmt.Sprintf(
			`{metadata: {name: %s}, spec: {templateName: %s}, status: {extensions: {clusterDetails: {clusterProvisionStartedAt: %q}},
 conditions: [{type: ClusterProvisioned, status: %q, reason: %s, lastTransitionTime: %q}]}}`, name, template, stamp(began), status, reason, stamp(began+took)))
	}
	const hour, month = time.Hour, 31 * 24 * time.Hour
	settled := install("quick", "a", -2*hour, "True", "Completed", hour).With(
		install("slow", "a", -3*hour, "True", "Completed", 2*hour),
		install("before-the-window", "a", -month, "False", "Failed", 0),
		install("running", "b", 0, "False", "InProgress", 0),
		install("other", "b", -2*hour, "True", "Completed", hour))
	failed := install("retried", "a", -10*time.Minute, "False", "Failed", 0)
	deleted := install("deleted", "a", -2*hour, "True", "Completed", hour)

	p := promtest.New(t, start, sloRules(t))
	a, b := promtest.NewReplica(t, suite, "a", "", settled.With(failed, deleted)), promtest.NewReplica(t, suite, "b", "", settled.With(failed, deleted))
	p.Run(20*time.Minute, sloStep, p.Scraping(a, b))
	assert.Equal(t, map[string]float64{"a": 0.5, "b": 1}, p.Values(alerts.ProvisioningAttainment, "template"), "a running install does not count yet")

	later := settled.With(install("retried", "a", -10*time.Minute, "True", "Completed", 25*time.Minute))
	a.See(later)
	b.See(later)
	p.Run(80*time.Minute, sloStep, p.Scraping(a, b))
	assert.Equal(t, map[string]float64{"a": 4, "b": 2}, p.Values(alerts.InstallsInWindow, "template"))
	assert.Equal(t, map[string]float64{"a": 0.5, "b": 0.5}, p.Values(alerts.ProvisioningAttainment, "template"))
	assert.InDelta(t, -9, p.Values(alerts.ProvisioningBudget, "template")["b"], 1e-9)
}
