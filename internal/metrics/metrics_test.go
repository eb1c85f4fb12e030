package metrics_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/internal/monitor"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

func collectorOf(tb testing.TB, objects []byte, at time.Time) *metrics.Collector {
	tb.Helper()
	suite := collectors.Default()
	result := evaluate.New(nil).Evaluate(suite, cases.Tables(tb, suite.Inputs(), objects), at)
	return &metrics.Collector{Latest: func() monitor.Status { return monitor.Status{Report: result} }}
}

// sums returns a metric's sum and number of series, by a label.
func sums(t *testing.T, c prometheus.Collector, name, label string) (values map[string]float64, series map[string]int) {
	t.Helper()
	registry := prometheus.NewPedanticRegistry()
	registry.MustRegister(c)
	families, err := registry.Gather()
	require.NoError(t, err)
	values, series = map[string]float64{}, map[string]int{}
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			for _, pair := range metric.GetLabel() {
				if family.GetName() == "fleetdrift_"+name && pair.GetName() == label {
					values[pair.GetValue()] += metric.GetGauge().GetValue()
					series[pair.GetValue()]++
				}
			}
		}
	}
	return values, series
}

func TestEveryCasePassesTheLinter(t *testing.T) {
	for _, c := range cases.All(t) {
		problems, err := testutil.CollectAndLint(collectorOf(t, c.Objects.JSON(t), c.At))
		require.NoError(t, err, c.Name)
		assert.Empty(t, problems, c.Name)
	}
}

func TestAnOutageStaysWithinTheCapsAndIsCountedExactly(t *testing.T) {
	const unselected = "placement_cluster_unselected"
	for _, test := range []struct{ placements, fewest, most int }{{20, 10, 10}, {200, 2, 3}} {
		c := collectorOf(t, fleet.Hub{Clusters: 40, Unreachable: 30, Placements: test.placements, Outage: true}.JSON(), fleet.Now)
		_, series := sums(t, c, unselected+"_seconds", "name")
		require.Len(t, series, test.placements, "every subject has a series")
		var exported int
		for _, count := range series {
			exported += count
			assert.True(t, test.fewest <= count && count <= test.most, count)
		}
		assert.Equal(t, min(metrics.MaxPerSubject*test.placements, metrics.MaxPerReason), exported)

		found, _ := sums(t, c, "findings", "check")
		dropped, _ := sums(t, c, "findings_dropped", "check")
		assert.InDelta(t, 30*test.placements, found[unselected], 0)
		assert.InDelta(t, 30*test.placements-exported, dropped[unselected], 0)
	}
}

func TestAddOnsDoNotCrowdOutTheHubItself(t *testing.T) {
	const degraded = `"status": {"conditions": [{"type": "Degraded", "status": "True", "lastTransitionTime": %q}]}}`
	dump := fmt.Appendf(nil, `{"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator", "metadata": {"name": "etcd"}, `+degraded, "2026-05-02T00:00:00Z")
	for i := range 600 {
		dump = fmt.Appendf(dump, `{"apiVersion": "addon.open-cluster-management.io/v1alpha1", "kind": "ManagedClusterAddOn",
 "metadata": {"name": "search", "namespace": "c%d"}, `+degraded, i, "2026-05-01T00:00:00Z")
	}
	c := collectorOf(t, dump, fleet.Now)
	_, series := sums(t, c, "object_failed_seconds", "kind")
	assert.Equal(t, map[string]int{"ManagedClusterAddOn": metrics.MaxPerReason, "ClusterOperator": 1}, series)
	counts, _ := sums(t, c, "objects_stuck", "kind")
	assert.Equal(t, map[string]float64{"ManagedClusterAddOn": 600, "ClusterOperator": 1}, counts)
}

func TestTheCapsShowAsManyClustersAsTheyCan(t *testing.T) {
	for placements, want := range map[int]int{200: metrics.MaxPerReason, 30: 30 * metrics.MaxPerSubject} {
		c := collectorOf(t, fleet.Hub{Clusters: 700, Unreachable: 700, Placements: placements, Outage: true}.JSON(), fleet.Now)
		_, series := sums(t, c, "placement_cluster_unselected_seconds", "target_cluster")
		assert.Len(t, series, want)
	}
}

func TestEveryGaugeIsBoundedAndSumsStayExact(t *testing.T) {
	const many = check.MaxPerGauge + 20
	objects := cases.Parse(t, fleet.Hub{Clusters: 1, Placements: many, Outage: true}.JSON())
	request := objects.Only("ProvisioningRequest")
	for i := range many {
		objects = append(objects, request.Patch(t, "ProvisioningRequest", fmt.Sprintf(`{metadata: {name: r%d}, spec: {templateName: t%[1]d}}`, i))...)
	}
	c := collectorOf(t, objects.JSON(t), fleet.Now)

	_, series := sums(t, c, "placement_clusters", "state")
	assert.Equal(t, check.MaxPerGauge, series["selected"])
	requests, series := sums(t, c, "provisioning_requests", "phase")
	assert.Equal(t, check.MaxPerGauge+1, series["fulfilled"])
	assert.InDelta(t, many+1, requests["fulfilled"], 0)
	dropped, _ := sums(t, c, "gauge_values_dropped", "metric")
	assert.Subset(t, dropped, map[string]float64{"fleetdrift_placement_clusters": 20, "fleetdrift_provisioning_requests": 21})
}

func TestTheOldestFindingKeepsItsSeries(t *testing.T) {
	objects := cases.Parse(t, fleet.Hub{Clusters: 15, Unreachable: 15, Placements: 1, Outage: true}.JSON()).
		Patch(t, "ManagedCluster/edge-00014", `{spec: {taints: [{key: old, effect: NoSelect, timeAdded: "2026-05-01T00:00:00Z"}]}}`)
	ages, _ := sums(t, collectorOf(t, objects.JSON(t), fleet.Now), "placement_cluster_unselected_seconds", "target_cluster")
	assert.Len(t, ages, metrics.MaxPerSubject)
	assert.InDelta(t, (31 * 24 * time.Hour).Seconds(), ages["edge-00014"], 0)
}

func TestSeveralWatchesOfOneResourceAreOneSeries(t *testing.T) {
	c := collectorOf(t, nil, fleet.Now)
	c.Health = func() []snapshot.Health {
		return []snapshot.Health{
			{Kind: object.Kind{Resource: "widgets", Namespace: "a"}, Status: snapshot.Forbidden},
			{Kind: object.Kind{Resource: "widgets", Version: "v2"}, Status: snapshot.Listed},
		}
	}
	states, _ := sums(t, c, "kind_state", "state")
	assert.Equal(t, map[string]float64{"listed": 0, "not_served": 0, "syncing": 0, "stale": 0, "forbidden": 1}, states)
}

func BenchmarkScrape3500Clusters(b *testing.B) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectorOf(b, fleet.Typical(3500).JSON(), fleet.Now))
	for b.Loop() {
		_, err := registry.Gather()
		require.NoError(b, err)
	}
}
