package placement_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestAChangeOfScoreAloneChangesTheVerdict(t *testing.T) {
	c := cases.Get(t, "refinements/healthy-scores-match-decisions")
	tables := cases.Tables(t, suite.Inputs(), c.Objects.JSON(t))
	judge := func() cases.Report { return cases.AsJSON(t, evaluate.Once(suite, tables, nil, c.At)) }
	assert.Empty(t, judge().Findings)

	// The clusters stay the very same objects, so only the scores can tell the cached results apart.
	for in, table := range cases.Tables(t, suite.Inputs(), c.Objects.Patch(t, "AddOnPlacementScore", `{status: {scores: []}}`).JSON(t)) {
		if in.Kind.Name == "AddOnPlacementScore" {
			tables[in] = table
		}
	}
	assert.Contains(t, judge().Reasons("placement_decision_stale"), "ClusterIneligible")

	report := c.Judge(t, c.Objects.Without("AddOnPlacementScore"))
	assert.Empty(t, report.Reasons("placement_"))
	assert.Equal(t, string(check.Partial), report.States()["placement_decision_stale"])
}

func TestAnOfflineClusterWithoutItsAlibiIsDeadlocked(t *testing.T) {
	const uncovered = "image_registry_cluster_uncovered"
	c := cases.Get(t, "refinements/healthy-offline-is-no-deadlock")
	deadlocked := func(report cases.Report) (clusters []string) {
		for _, f := range report.Findings {
			if f.Labels["reason"] == "Deadlocked" {
				clusters = append(clusters, f.Labels["target_cluster"])
			}
		}
		return clusters
	}
	for cluster, change := range map[string][2]string{
		"own":      {"ManagedCluster/own", `{metadata: {annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: singletonHosted}}}`},
		"inherits": {"KlusterletConfig/infra-nodes", `{spec: {registries: x}}`},
		"asleep":   {"ClusterDeployment/asleep", `{status: {powerState: Running, conditions: []}}`},
		"blackout": {"ClusterDeployment/blackout", `{status: {conditions: [{type: Unreachable, status: "True", lastTransitionTime: "2026-08-01T00:00:00Z"}]}}`},
	} {
		assert.Equal(t, []string{cluster}, deadlocked(c.Judge(t, c.Objects.Patch(t, change[0], change[1]))))
	}

	tables := cases.Tables(t, suite.Inputs(), c.Objects.JSON(t))
	for in := range tables {
		if in.Kind.Name == "ClusterDeployment" {
			tables[in] = snapshot.NewTable(snapshot.Forbidden, "it is forbidden")
		}
	}
	report := cases.AsJSON(t, evaluate.Once(suite, tables, nil, c.At))
	assert.ElementsMatch(t, []string{"asleep", "blackout"}, deadlocked(report))
	assert.Equal(t, string(check.Partial), report.States()[uncovered])
}
