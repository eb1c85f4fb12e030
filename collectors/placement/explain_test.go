package placement_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/collectors/placement"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

var disconnected = object.Key{Namespace: "mirrors", Name: "disconnected"}

func snapshotOf(t *testing.T, c cases.Case, objects cases.Objects) *snapshot.Snapshot {
	t.Helper()
	inputs := placement.ExplainInputs()
	return snapshot.New(cases.Tables(t, inputs, objects.JSON(t)), inputs, c.At)
}

func TestExplainNamesTheStep(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	const cluster, set = "ManagedCluster/depot-311", "cluster.open-cluster-management.io/clusterset"
	untainted := c.Objects.Patch(t, cluster, `{spec: {taints: null}}`)
	otherSet := append(c.Objects.Only("ManagedClusterSet").Patch(t, "ManagedClusterSet", `{metadata: {name: other}}`), untainted...).
		Patch(t, cluster, `{metadata: {labels: {`+set+`: other}}}`)
	predicates := `{spec: {predicates: [
   {requiredClusterSelector: {labelSelector: {matchLabels: {tier: gold}}}},
   {requiredClusterSelector: {claimSelector: {matchExpressions: [{key: region, operator: Exists}]}}},
   {requiredClusterSelector: {celSelector: {celExpressions: ["true", "1 > 2"]}}}]}}`

	for want, objects := range map[string]cases.Objects{
		"taint: taint " + unreachable + ":NoSelect is not tolerated":                             c.Objects,
		"stale: in set restricted, and nothing blocks it; yet it is in no decision":              untainted,
		"count: in set restricted, but numberOfClusters (2) is already met":                      untainted.Patch(t, "Placement", `{spec: {numberOfClusters: 2}}`),
		"unknown: ManagedCluster depot-311 is malformed: spec.taints has the wrong type or form": c.Objects.Patch(t, cluster, `{spec: {taints: 1}}`),
		"set: it is in no set":                                     untainted.Patch(t, cluster, `{metadata: {labels: null}}`),
		"set: its set other is not in spec.clusterSets":            otherSet,
		"binding: its set other is not bound in namespace mirrors": otherSet.Patch(t, "Placement", `{spec: {clusterSets: null}}`),
		"deleting: it is being deleted":                            untainted.Patch(t, cluster, `{metadata: {deletionTimestamp: "2022-01-01T00:00:00Z"}}`),
		"unknown: the placement cannot be judged":                  untainted.Patch(t, "Placement", selectingBy("scores()")),
		"predicate: predicates[0] fails on labelSelector tier=gold (it is absent); predicates[1] fails on claimSelector region (it is absent); " +
			"predicates[2] fails on celSelector 1 > 2": untainted.Patch(t, "Placement", predicates),
	} {
		e, err := placement.Explain(snapshotOf(t, c, objects), disconnected, "depot-311")
		require.NoError(t, err)
		assert.Equal(t, want, e.Clusters[0].Step+": "+e.Clusters[0].Detail)
	}
}

func TestExplainRefusesWhatItCannotKnow(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	_, err := placement.Explain(snapshotOf(t, c, c.Objects), object.Key{Namespace: "a", Name: "b"}, "")
	require.EqualError(t, err, "there is no Placement a/b")
	_, err = placement.Explain(snapshotOf(t, c, c.Objects), disconnected, "nowhere")
	require.EqualError(t, err, "there is no ManagedCluster nowhere")
	_, err = placement.Explain(snapshotOf(t, c, c.Objects.Without("PlacementDecision")), disconnected, "")
	require.ErrorContains(t, err, "placementdecisions.cluster.open-cluster-management.io is not in the input")
}

// The random cases hold what the upstream scheduler decided.
func TestThePrintedTolerationsReadmitEveryClusterThatTheCheckReports(t *testing.T) {
	var readmitted int
	for _, c := range cases.All(t) {
		if !strings.HasPrefix(c.Name, "placement/random-0") {
			continue
		}
		before := snapshotOf(t, c, c.Objects)
		for _, f := range c.Findings {
			key := object.Key{Namespace: f.Labels["object_namespace"], Name: f.Labels["name"]}
			e, err := placement.Explain(before, key, f.Labels["target_cluster"])
			require.NoError(t, err)
			if f.Labels["taint"] == "" {
				assert.Equal(t, "stale", e.Clusters[0].Step)
				continue
			}
			assert.Contains(t, e.Clusters[0].Detail, f.Labels["taint"])

			e, err = placement.Explain(snapshotOf(t, c, withTolerations(t, c.Objects, key, e.Clusters[0])), key, f.Labels["target_cluster"])
			require.NoError(t, err)
			assert.Equal(t, "stale", e.Clusters[0].Step, "it is feasible, and waits for the scheduler")
			readmitted++
		}
	}
	assert.Greater(t, readmitted, 50)
}

func withTolerations(t *testing.T, objects cases.Objects, key object.Key, v placement.Verdict) cases.Objects {
	t.Helper()
	var added []any
	text, err := json.Marshal(v.Tolerations)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &added))

	objects = slices.Clone(objects)
	i := slices.IndexFunc(objects, func(o *unstructured.Unstructured) bool {
		return o.GetKind() == "Placement" && o.GetNamespace() == key.Namespace && o.GetName() == key.Name
	})
	objects[i] = objects[i].DeepCopy()
	existing, _, _ := unstructured.NestedSlice(objects[i].Object, "spec", "tolerations")
	require.NoError(t, unstructured.SetNestedSlice(objects[i].Object, append(existing, added...), "spec", "tolerations"))
	return objects
}
