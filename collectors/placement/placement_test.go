package placement_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors/placement"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

const (
	unselected  = "placement_cluster_unselected"
	unreachable = "cluster.open-cluster-management.io/unreachable"
)

var suite = check.Suite{Collectors: []*check.Collector{placement.New()}}

func selectingBy(expression string) string {
	return fmt.Sprintf(`{spec: {predicates: [{requiredClusterSelector: {celSelector: {celExpressions: [%q]}}}]}}`, expression)
}

func TestTolerations(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	added := c.At.Add(-time.Hour).Format(time.RFC3339)
	objects := c.Objects.Patch(t, "ManagedCluster/depot-311", `{spec: {taints: [{key: k, value: v, effect: NoSelect, timeAdded: "`+added+`"}]}}`)
	// DecisionStale is what a cluster that is tolerated, yet in no decision, gives.
	for toleration, want := range map[string]string{
		`operator: Exists`:                                "DecisionStale",
		`key: k, value: v`:                                "DecisionStale",
		`key: k, operator: Equal`:                         "TaintNotTolerated",
		`key: k, operator: exists`:                        "TaintNotTolerated",
		`key: k, operator: Exists, effect: NoSelectIfNew`: "TaintNotTolerated",
		`operator: Exists, tolerationSeconds: 3601`:       "DecisionStale",
		`operator: Exists, tolerationSeconds: 3600`:       "TolerationExpired",
		`operator: Exists, tolerationSeconds: 9300000000`: "TolerationExpired", // it overflows, as upstream
	} {
		report := c.Judge(t, objects.Patch(t, "Placement", `{spec: {tolerations: [{`+toleration+`}]}}`))
		assert.Equal(t, []string{want}, report.Reasons(unselected), toleration)
	}
}

func TestAnExpressionAffectsOnlyItsOwnPlacement(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	for _, expression := range []string{`this is not CEL`, `managedCluster.scores("a").size() > 0`} {
		other := c.Objects.Only("Placement").Patch(t, "Placement", `{metadata: {name: other}}`).Patch(t, "Placement", selectingBy(expression))
		objects := other.With(c.Objects)
		report := c.Judge(t, objects)
		c.Verify(t, report)
		state, detail := report.State(unselected)
		assert.Equal(t, "partial", state)
		assert.Contains(t, detail, "Placement mirrors/other is unjudged")
		assert.InDelta(t, 1, c.Gauges(t, objects)["placements_unjudged"], 0)
	}
}

func TestCELSeesTheWholeCluster(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	for expression, ineligible := range map[string]int{
		`managedCluster.spec.managedClusterClientConfigs.exists(c, c.url.contains("plant-a"))`:  1,
		`managedCluster.spec.leaseDurationSeconds + 1 == 61`:                                    0,
		`managedCluster.exists(key, key == "status")`:                                           0,
		`managedCluster.metadata.labels.missing == "x"`:                                         2,
		`"generation" in managedCluster.metadata && has(managedCluster.status.conditions)`:      0,
		`managedCluster.metadata.name == "plant-a" && size(managedCluster.metadata.labels) > 0`: 1,
		`managedCluster.metadata.name`:                                                          2,
	} {
		report := c.Judge(t, c.Objects.Patch(t, "Placement", selectingBy(expression)))
		assert.Len(t, report.Reasons("placement_decision_stale"), ineligible, expression)
	}
}

func TestAHubKeepsOnlyWhatItsCELCanReach(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	onDemand := func(objects cases.Objects) []*snapshot.Input {
		demanded := snapshot.Demanded(suite.Inputs(), cases.Tables(t, suite.Inputs(), objects.JSON(t)))
		return slices.DeleteFunc(demanded, func(in *snapshot.Input) bool { return in.Demand == nil || in.Kind.Name != "ManagedCluster" })
	}
	assert.Empty(t, onDemand(c.Objects))
	usual := onDemand(c.Objects.Patch(t, "Placement", selectingBy(`managedCluster.metadata.labels.a == "b"`)))
	unusual := onDemand(c.Objects.Patch(t, "Placement", selectingBy(`size(managedCluster.metadata) > 5`)))
	require.Len(t, usual, 1)
	require.Len(t, unusual, 1)
	assert.NotSame(t, usual[0], unusual[0])
}

func TestAMalformedObjectIsNotAMissingOne(t *testing.T) {
	c := cases.Get(t, "placement/incident-after-toleration-added")
	for selector, patch := range map[string]string{
		"ManagedCluster/plant-a":   `{spec: {taints: 1}}`,
		"ManagedClusterSet":        `{spec: 1}`,
		"ManagedClusterSetBinding": `{metadata: {generation: one}}`,
		"PlacementDecision":        `{status: {decisions: 1}}`,
		"Placement":                `{spec: {clusterSets: 1}}`,
	} {
		report := c.Judge(t, c.Objects.Patch(t, selector, patch))
		assert.Equal(t, report.Reasons("object_"), report.Reasons(""), selector)
		assert.Equal(t, "partial", report.States()[unselected], selector)
	}
}

func TestAMalformedBindingHidesNothingThatDoesNotDependOnIt(t *testing.T) {
	c := cases.Get(t, "placement/decisions-outlive-clusters")
	malformed := c.Objects.Patch(t, "ManagedClusterSetBinding", `{metadata: {generation: one}}`)
	assert.Equal(t, []string{"ClusterGone"}, c.Judge(t, malformed).Reasons(""))
	c.Verify(t, c.Judge(t, c.Objects.With(malformed.Only("ManagedClusterSetBinding").Patch(t, "ManagedClusterSetBinding", `{metadata: {name: unrelated}}`))))
}

func TestTheMessageGivesEveryTolerationThatIsNeeded(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	objects := c.Objects.Patch(t, "ManagedCluster/depot-311", `{spec: {taints: [{key: a, effect: NoSelect, timeAdded: "2022-01-01T00:00:00Z"}, {key: b, value: v, effect: NoSelect}]}}`).
		Patch(t, "Placement", `{spec: {tolerations: [{key: a, tolerationSeconds: 60}, {key: b, operator: exists}]}}`)
	assert.Equal(t, `Cluster depot-311 is left out: the toleration of taint a:NoSelect expired at 2022-01-01T00:01:00Z; `+
		`taint b=v:NoSelect does not match the operator, value or effect of tolerations[1]. `+
		`Tolerating {key: "a", operator: Exists} and {key: "b", operator: Equal, value: "v"} would readmit it.`, c.Judge(t, objects).Findings[0].Message)
}

func TestTheSupportDumpNamesTheClusterTheTaintAndTheFix(t *testing.T) {
	c := cases.Get(t, "placement/incident-support-dump-legacy")
	report := c.Judge(t, c.Objects)
	for _, id := range c.Test.Named() {
		assert.Equal(t, "partial", report.States()[id], id)
	}
	require.Equal(t, "Deadlocked", report.Findings[1].Labels["reason"])
	assert.Contains(t, report.Findings[1].Message, "depot-311")
	assert.Contains(t, report.Findings[1].Message, `{key: "`+unreachable+`", operator: Exists}`)

	gauges := c.Gauges(t, c.Objects)
	assert.InDelta(t, 1, gauges["fleet_clusters excluded"], 0)
	assert.NotContains(t, gauges, "image_registry_clusters_uncovered mirrors site-mirror NotApplied", "that cannot be told without bindings")

	assert.Equal(t, "blind", c.Judge(t, c.Objects.Without("PlacementDecision")).States()[unselected])
}

func TestCapacity(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	second := append(c.Objects.Only("Placement"), c.Objects.Only("PlacementDecision")...).
		Patch(t, "Placement", `{metadata: {name: one}, spec: {numberOfClusters: 1, tolerations: [{operator: Exists}]}}`).
		Patch(t, "PlacementDecision", `{metadata: {name: one, labels: {cluster.open-cluster-management.io/placement: one}}, status: {decisions: [{clusterName: plant-a}]}}`)
	objects := append(second, c.Objects...).Patch(t, "ManagedCluster", `{status: {allocatable: {cpu: 1500m, memory: 1Ki}}}`)
	assert.Subset(t, c.Gauges(t, objects), map[string]float64{
		"placement_clusters mirrors disconnected selected":     2,
		"placement_cpu_cores mirrors disconnected selected":    3,
		"placement_memory_bytes mirrors disconnected excluded": 1024,
		"placement_clusters mirrors disconnected spare":        0,
		"placement_clusters mirrors one spare":                 2,
		"placement_clusters_requested mirrors one":             1,
		"fleet_clusters selected":                              2,
		"fleet_clusters excluded":                              1,
		"fleet_clusters spare":                                 0,
		"fleet_excluded_cpu_cores " + unreachable:              1.5,

		"image_registry_clusters_covered mirrors site-mirror":              2,
		"image_registry_clusters_uncovered mirrors site-mirror Deadlocked": 1,
	})
}

func BenchmarkPassOver3500ClustersAnd200Placements(b *testing.B) {
	outage, cel := fleet.Hub{Clusters: 3500, Placements: 200, Unreachable: 700, Outage: true}, fleet.Typical(3500)
	cel.CEL = true
	for name, hub := range map[string]fleet.Hub{"typical": fleet.Typical(3500), "outage": outage, "cel": cel} {
		b.Run(name, func(b *testing.B) {
			tables, evaluator, now := cases.Tables(b, suite.Inputs(), hub.JSON()), evaluate.New(nil), fleet.Now
			for b.Loop() {
				now = now.Add(evaluate.Refresh)
				report := evaluator.Evaluate(suite, tables, now)
				if found := report.Results[1].Count(); found == 0 || hub.Outage && found != 140_000 {
					b.Fatalf("%d findings", found)
				}
			}
		})
	}
}
