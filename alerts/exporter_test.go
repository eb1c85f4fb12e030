package alerts_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

// firesAfter asserts that one alert fires at that time and not before, and returns it.
func firesAfter(t *testing.T, p *promtest.Prometheus, after time.Duration, scrape func()) promtest.Alert {
	t.Helper()
	p.Run(after, step, scrape)
	require.Empty(t, p.Firing(""))
	p.Run(step, step, scrape)
	require.Len(t, p.Firing(""), 1)
	return p.Firing("")[0]
}

func TestAlertsOnTheExporter(t *testing.T) {
	healthy := cases.Get(t, cases.InstallDone).Objects
	malformed := cases.Get(t, cases.NoProviderType).Objects.Patch(t, "Infrastructure", `{status: 1}`)
	kindIs := func(status snapshot.Status) func(*promtest.Replica) {
		return func(r *promtest.Replica) {
			r.Metrics.Health = func() []snapshot.Health {
				return []snapshot.Health{{Kind: object.Kind{Resource: "widgets"}, Status: status}}
			}
		}
	}
	for name, test := range map[string]struct {
		after time.Duration
		fault func(*promtest.Replica)
		// mend is set for a fault that must be on every replica.
		mend func(*promtest.Replica)
		want string
	}{
		"FleetDriftCheckBlind": {
			15 * time.Minute, func(r *promtest.Replica) {
				r.See(cases.Get(t, "platform/incident-provisioning-managed-fields-hidden").Objects)
			},
			func(r *promtest.Replica) { r.See(healthy) }, "Check metal3_provisioning_ownership_missing is blind on every replica",
		},
		"FleetDriftCheckPartial": {
			time.Hour, func(r *promtest.Replica) { r.See(malformed) },
			func(r *promtest.Replica) { r.See(healthy) }, "Check infrastructure_status_incomplete cannot judge some of its objects",
		},
		"FleetDriftKindForbidden": {time.Hour, kindIs(snapshot.Forbidden), kindIs(snapshot.Listed), "oc auth can-i watch widgets -A --as=system:serviceaccount:fleetdrift:fleetdrift"},
		"FleetDriftKindStale":     {time.Hour, kindIs(snapshot.Stale), kindIs(snapshot.Listed), "No replica can read widgets"},
		"FleetDriftChecksReloadFailed": {
			10 * time.Minute, func(r *promtest.Replica) { r.Metrics.ReloadFailed = func() bool { return true } }, nil, "oc -n fleetdrift logs deploy/fleetdrift",
		},
		"FleetDriftFindingsDropped": {
			15 * time.Minute, func(r *promtest.Replica) {
				r.See(cases.Parse(t, fleet.Hub{Clusters: 1, Placements: 503, Outage: true}.JSON()).Without("ManagedCluster").
					Patch(t, "Placement", `{spec: {numberOfClusters: -1}}`).With(cases.Get(t, cases.DroppedCluster).Objects.Only("ManagedCluster")))
			}, nil, "3 objects fail check placement_misconfigured but have no series",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := promtest.New(t, fleet.Now, ruleOf(t, name))
			a, b := promtest.NewReplica(t, suite, "a", "east", healthy), promtest.NewReplica(t, suite, "b", "east", healthy)
			if test.fault(a); test.mend != nil {
				test.fault(b)
			}
			alert := firesAfter(t, p, test.after, p.Scraping(a, b))
			assert.Contains(t, alert.Annotations["description"], test.want)
			assert.Subset(t, alert.Labels, promtest.Labels{"cluster": "east", "namespace": "fleetdrift"})

			if test.mend != nil {
				test.mend(b)
				p.Run(step, step, p.Scraping(a, b))
				assert.Empty(t, p.Firing(""), "one replica that sees is enough")
			}
		})
	}
}

func TestReplicasThatCrashLoopWhileBlindAlert(t *testing.T) {
	blind := cases.Get(t, "platform/incident-provisioning-managed-fields-hidden").Objects
	for _, gap := range []time.Duration{2 * time.Minute, 6 * time.Minute, 14 * time.Minute} {
		p := promtest.New(t, fleet.Now, ruleOf(t, "FleetDriftCheckBlind"))
		r := promtest.NewReplica(t, suite, "a", "east", blind)
		for end := p.Now.Add(16 * time.Minute); p.Now.Before(end); {
			p.Run(step, step, p.Scraping(r))
			p.Run(gap, step, func() { p.Scrape(r.Target, nil) })
		}
		assert.Len(t, p.Firing(""), 1, "scraped once in %s", gap)
	}
}

func TestABlindCheckThatIsRemovedDoesNotAlert(t *testing.T) {
	p := promtest.New(t, fleet.Now, ruleOf(t, "FleetDriftCheckBlind"))
	p.Run(step, step, p.Scraping(promtest.NewReplica(t, suite, "a", "east", cases.Get(t, "platform/incident-provisioning-managed-fields-hidden").Objects)))
	p.Run(16*time.Minute, step, p.Scraping(promtest.NewReplica(t, check.Suite{}, "b", "east", nil)))
	assert.Empty(t, p.Firing(""))
}

func TestAnAbsentExporter(t *testing.T) {
	rule := ruleOf(t, "FleetDriftExporterAbsent")
	alert := firesAfter(t, promtest.New(t, fleet.Now, rule), 10*time.Minute, func() {})
	assert.Equal(t, "fleetdrift", alert.Labels["namespace"], "it never came up")

	p := promtest.New(t, fleet.Now, rule)
	east, west := promtest.NewReplica(t, suite, "a", "east", nil), promtest.NewReplica(t, suite, "a", "west", nil)
	p.Run(step, step, p.Scraping(east, west))
	upgraded := promtest.NewReplica(t, suite, "b", "west", nil)
	upgraded.Metrics.Version = "newer"
	alert = firesAfter(t, p, patience-step+10*time.Minute, p.Scraping(upgraded))
	assert.Equal(t, "[east] Prometheus gets no metrics from fleetdrift, so nothing is checked. First run: oc -n fleetdrift get pods,servicemonitors", alert.Annotations["description"])
}

func TestTheHubRollsUpAndNamesAvailableClustersThatSendNothing(t *testing.T) {
	p := promtest.New(t, fleet.Now, alerts.HubRules(builtIn, alerts.DefaultSettings()).YAML())
	incident := cases.Get(t, cases.DroppedCluster).Objects
	reporting := p.Scraping(promtest.NewReplica(t, suite, "a", "east", incident), promtest.NewReplica(t, suite, "b", "east", incident),
		promtest.NewReplica(t, suite, "a", "hub", incident.Without("ManagedCluster")))
	available := func(name string, value float64) promtest.Sample {
		return promtest.Sample{Value: value, Labels: promtest.Labels{
			"__name__": "acm_managed_cluster_status_condition", "condition": "ManagedClusterConditionAvailable", "status": "true", "managed_cluster_name": name,
		}}
	}
	p.Run(40*time.Minute, 5*time.Minute, func() {
		reporting()
		p.Scrape(promtest.Labels{"cluster": "unscraped"}, []promtest.Sample{{Labels: promtest.Labels{"__name__": "up"}, Value: 1}})
		p.Scrape(promtest.Labels{"cluster": "hub"}, []promtest.Sample{
			available("east", 1), available("mute", 1), available("offline", 0), available("eks", 1),
			{Labels: promtest.Labels{"__name__": "acm_managed_cluster_labels", "name": "eks", "vendor": "EKS"}, Value: 1},
		})
	})
	p.Now = p.Now.Add(-time.Minute)
	assert.Equal(t, map[string]float64{"mute": 1, "unscraped": 1}, p.Values(`ALERTS{alertstate="firing"}`, "cluster"))
	assert.Contains(t, p.Firing("")[0].Annotations["description"], " is available, but the hub gets no fleetdrift metrics")
	assert.Equal(t, map[string]float64{"east": 1, "hub": 0}, p.Values(`cluster:fleetdrift_findings:sum{severity="critical"}`, "cluster"))
	assert.Equal(t, map[string]float64{"east": 0, "hub": 6}, p.Values(`cluster:fleetdrift_checks_blind:sum`, "cluster"))
	assert.Equal(t, map[string]float64{"critical": 1, "warning": 1, "info": 1}, p.Values(`fleet:fleetdrift_clusters_with_findings:count`, "severity"))
	assert.Equal(t, map[string]float64{"": 2}, p.Values(`fleet:fleetdrift_clusters_reporting:count`, ""))
}

func TestDuringACanaryOnlyClustersWithThePolicyHaveToReport(t *testing.T) {
	p := promtest.New(t, fleet.Now, alerts.HubRules(builtIn, alerts.DefaultSettings()).YAML())
	p.Run(40*time.Minute, 5*time.Minute, func() {
		for _, cluster := range []string{"canary", "other"} {
			p.Scrape(promtest.Labels{"cluster": cluster}, []promtest.Sample{{Labels: promtest.Labels{"__name__": "up"}, Value: 1}})
		}
		p.Scrape(promtest.Labels{"cluster": "hub"}, []promtest.Sample{{Labels: promtest.Labels{
			"__name__": "policy_governance_info", "type": "propagated", "policy": "fleetdrift", "policy_namespace": "fleetdrift-policies", "cluster_namespace": "canary",
		}}})
	})
	p.Now = p.Now.Add(-time.Minute)
	assert.Equal(t, map[string]float64{"canary": 1}, p.Values(`ALERTS{alertstate="firing"}`, "cluster"))
}
