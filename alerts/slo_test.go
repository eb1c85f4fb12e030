package alerts_test

import (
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
			r.Tables[in] = snapshot.NewTable(status, "")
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

func TestUnjudgedObjectsAreNeitherGoodNorBad(t *testing.T) {
	r := promtest.NewReplica(t, suite, "a", "east", cases.Get(t, cases.DroppedCluster).Objects.Without("ManagedClusterSetBinding"))
	p := promtest.New(t, fleet.Now, sloRules(t))
	p.Run(2*sloStep, sloStep, p.Scraping(r))
	assert.Subset(t, p.Values("fleetdrift_check_objects_unjudged", "check"), map[string]float64{"placement_unsatisfied": 1, "image_registry_misconfigured": 0})
	assert.NotContains(t, p.Values(alerts.JudgedInWindow, "check"), "placement_unsatisfied")
	assert.Contains(t, p.Values(alerts.FailingInWindow, "check"), "image_registry_misconfigured", "what is known to fail counts")
}

func TestCoverageIsWeightedByObjects(t *testing.T) {
	p := promtest.New(t, fleet.Now, sloRules(t))
	small := func() {
		p.Scrape(promtest.Labels{"cluster": "east"}, []promtest.Sample{{Value: 1, Labels: promtest.Labels{"__name__": "fleetdrift_check_objects", "check": "small"}}})
	}
	large := stalling(t, p, 99, 0, snapshot.Listed)
	p.Run(6*time.Hour, sloStep, func() { large(); small() })
	p.Run(18*time.Hour, sloStep, small)
	assert.InDelta(t, 0.25/30, p.Values(alerts.WindowCoverage, "cluster")["east"], 1e-3)
}

func TestABurnAlertRidesOutAFailedScrape(t *testing.T) {
	p := promtest.New(t, fleet.Now, sloRules(t))
	p.Run(time.Hour+5*time.Minute, time.Minute, stalling(t, p, 100, 20, snapshot.Listed))
	p.Run(time.Minute, time.Minute, stalling(t, p, 100, 20, snapshot.Stale))
	assert.Equal(t, []string{"1h"}, windowsFiring(p))
}
