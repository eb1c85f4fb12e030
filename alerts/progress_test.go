package alerts_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

func TestNobodyIsPagedTwiceForWhatAStockAlertCovers(t *testing.T) {
	c := cases.Get(t, "progress/upgrade-that-stopped")
	p := promtest.New(t, c.At, allRules(t))
	p.Run(30*time.Minute, 2*time.Minute, p.Scraping(promtest.NewReplica(t, suite, "a", "", c.Objects)))

	var want, got []string
	for _, f := range c.Findings {
		if f.Labels["stock_alert"] == "" {
			want = append(want, f.Labels["kind"]+"/"+f.Labels["reason"])
		}
	}
	for _, alert := range p.Firing("") {
		if alert.Labels["alertname"] == "FleetDriftCheckBlind" {
			continue // The case has no nodes.
		}
		got = append(got, alert.Labels["kind"]+"/"+alert.Labels["reason"])
		if alert.Labels["kind"] == "MachineSet" {
			assert.Contains(t, alert.Annotations["description"], "oc -n openshift-machine-api describe machineset.machine.openshift.io ")
		}
	}
	require.Less(t, len(want), len(c.Findings))
	assert.ElementsMatch(t, want, got)
	assert.Empty(t, p.Query(`last_over_time(fleetdrift:check_objects:judged{check=~"object_.*"}[5m])`), "nor do they burn the consistency budget")
}

func TestAnOutageAlertsAlthoughSomeClustersAreAlwaysOffline(t *testing.T) {
	const name = "FleetDriftManyClustersOffline"
	for title, test := range map[string]struct {
		clusters, lost int
		silenced       bool
		fires          bool
	}{
		"a twentieth of the fleet": {clusters: 120, lost: 6, fires: true},
		"less than that":           {clusters: 140, lost: 6},
		"fewer than five":          {clusters: 20, lost: 4},
		"planned work":             {clusters: 120, lost: 6, silenced: true},
	} {
		// Ten more have been offline for days.
		hub := cases.Parse(t, fleet.Hub{Clusters: test.clusters}.JSON()).Only("ManagedCluster")
		for i := range test.lost + 10 {
			lost, selector := fleet.Now.Add(-72*time.Hour), "ManagedCluster/"+hub[i].GetName()
			if i < test.lost {
				lost = fleet.Now
			}
			hub = hub.Patch(t, selector, fmt.Sprintf(`{status: {conditions: [{type: ManagedClusterJoined, status: "True"},
 {type: ManagedClusterConditionAvailable, status: Unknown, lastTransitionTime: %q}]}}`, lost.Format(time.RFC3339)))
			if test.silenced {
				hub = hub.Patch(t, selector, `{metadata: {annotations: {fleetdrift.io/ignore: "*"}}}`)
			}
		}
		p, exporter := promtest.New(t, fleet.Now, ruleOf(t, name)), promtest.NewReplica(t, suite, "a", "", hub)
		p.Run(30*time.Minute, 2*time.Minute, p.Scraping(exporter))
		assert.Empty(t, p.Firing(name), title)
		p.Run(14*time.Minute, 2*time.Minute, p.Scraping(exporter))
		if assert.Equal(t, test.fires, len(p.Firing(name)) == 1, title) && test.fires {
			assert.Contains(t, p.Firing(name)[0].Annotations["description"], "6 clusters have gone offline")
			p.Run(90*time.Minute, 2*time.Minute, p.Scraping(exporter))
			assert.Empty(t, p.Firing(name), "it clears, so that the next outage shows")
		}
	}
}
