package progress_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func findingOn(t *testing.T, report cases.Report, kind, name string) cases.Finding {
	t.Helper()
	i := slices.IndexFunc(report.Findings, func(f cases.Finding) bool { return f.Kind == kind && f.Labels["name"] == name })
	require.GreaterOrEqual(t, i, 0, "no finding on %s %s", kind, name)
	return report.Findings[i]
}

func kindsIn(report cases.Report) (names []string) {
	for _, f := range report.Findings {
		names = append(names, f.Kind)
	}
	return names
}

func TestAFindingGivesTheStateItsAgeTheObjectsWordsAndACommand(t *testing.T) {
	c := cases.Get(t, "progress/addons-and-policies")
	f := findingOn(t, c.Judge(t, c.Objects), "ManagedClusterAddOn", "cluster-proxy")
	assert.Equal(t, "ManagedClusterAddOn hazel/cluster-proxy has been failing for 3h, and the limit is 30m. "+
		"ManifestApplied=False (ManifestWorkApplyFailed): The chart could not be rendered.", f.Message)
	assert.Contains(t, f.Next, "Run `oc -n hazel get manifestworks`.")

	c = cases.Get(t, "progress/hosts-and-agents")
	f = findingOn(t, c.Judge(t, c.Objects.Patch(t, "BareMetalHost/rack-5", `{metadata: {name: "a;b", finalizers: [one, two]}}`)), "BareMetalHost", "a;b")
	assert.Contains(t, f.Message, "Its finalizers are one, two.")
	assert.Contains(t, f.Next, "describe baremetalhost 'a;b'`.")
}

func TestSilencingABetterFindingDoesNotBringOutTheGenericOne(t *testing.T) {
	c := cases.Get(t, "progress/namespaces-terminating")
	const teak = "object_deletion_stuck kind=Namespace name=teak reason=ContentRemains"
	assert.Contains(t, c.Judge(t, c.Objects.Without("InfraEnv")).Identities(), teak)

	report := c.Judge(t, c.Objects.Patch(t, "InfraEnv", `{metadata: {annotations: {fleetdrift.io/ignore: "*"}}}`))
	assert.NotContains(t, report.Identities(), teak)
	assert.NotContains(t, kindsIn(report), "InfraEnv")
}

func TestAPoolThatHoldsUpAnUpgradeIsOneIncident(t *testing.T) {
	c := cases.Get(t, "progress/upgrade-that-stopped")
	failing := func(conditionType, message string) string {
		return `[{type: ` + conditionType + `, status: "True", lastTransitionTime: "2026-10-20T06:00:00Z", message: "` + message + `"}]`
	}
	report := c.Judge(t, c.Objects.Only("ClusterVersion").Patch(t, "ClusterVersion", `{status: {conditions: `+failing("Failing", "Cluster operator machine-config is degraded")+`}}`).With(
		c.Objects.Only("ClusterOperator")[:1].Patch(t, "ClusterOperator", `{metadata: {name: machine-config}, status: {conditions: `+failing("Degraded", "pool master is not ready")+`}}`),
		c.Objects.Only("MachineConfigPool")[:1].Patch(t, "MachineConfigPool", `{metadata: {name: master}, status: {conditions: `+failing("Degraded", "")+`}}`)))
	require.Len(t, report.Incidents, 1)
	assert.Equal(t, "MachineConfigPool", report.Incidents[0].Kind)
	assert.Equal(t, 3, report.Incidents[0].Findings)
}

func TestAKindThatCannotBeReadCostsOnlyItselfAndThoseThatLookItUp(t *testing.T) {
	c, suite := cases.Get(t, "progress/addons-and-policies"), collectors.Default()
	objects := c.Objects.With(cases.Get(t, "progress/namespaces-terminating").Objects)
	whole, partial := cases.Tables(t, suite.Inputs(), objects.JSON(t)), cases.Tables(t, suite.Inputs(), objects.JSON(t))
	partial[kinds.ManagedClusters.Input] = snapshot.Unsynced(kinds.ManagedClusters.Kind)

	exporter := evaluate.New(nil)
	report := cases.AsJSON(t, exporter.Evaluate(suite, partial, c.At))
	assert.ElementsMatch(t, []string{"Namespace", "Namespace", "InfraEnv"}, kindsIn(report))
	state, detail := report.State("object_failed")
	assert.Equal(t, "partial", state)
	assert.Contains(t, detail, "managedclusters")

	// Findings have their true age once their kind is read, and keep it through a second gap.
	for round := range 2 {
		at := c.At.Add(time.Duration(round)*time.Hour + time.Minute)
		f := findingOn(t, cases.AsJSON(t, exporter.Evaluate(suite, whole, at)), "ManagedClusterAddOn", "cluster-proxy")
		assert.Equal(t, "2026-10-20T09:30:00Z", f.Since.Format(time.RFC3339))
		exporter.Evaluate(suite, partial, at.Add(time.Minute))
		exporter.Evaluate(suite, partial, at.Add(59*time.Minute))
	}

	alone := cases.Tables(t, suite.Inputs(), c.Objects.JSON(t))
	alone[kinds.ManagedClusters.Input] = partial[kinds.ManagedClusters.Input]
	assert.Equal(t, "blind", cases.AsJSON(t, evaluate.Once(suite, alone, nil, c.At)).States()["object_failed"])
}

func TestAMalformedNeighbourIsNotAMissingOne(t *testing.T) {
	c := cases.Get(t, "progress/healthy-asleep-or-on-the-way")
	report := c.Judge(t, c.Objects.Patch(t, "ClusterDeployment/acacia", `{spec: {installed: maybe}}`))
	assert.Empty(t, report.Reasons("object_"), "the cluster may be hibernating")
	state, detail := report.State("object_failed")
	assert.Equal(t, "partial", state)
	assert.Contains(t, detail, "ClusterDeployment acacia/acacia is malformed")
}

func TestPausedSyncSetsAreNotFailing(t *testing.T) {
	c := cases.Get(t, "progress/cloud-and-hosted-clusters")
	assert.Contains(t, kindsIn(c.Judge(t, c.Objects)), "ClusterSync")
	paused := c.Objects.Patch(t, "ClusterDeployment/maple", `{metadata: {annotations: {hive.openshift.io/syncset-pause: "true"}}}`)
	assert.NotContains(t, kindsIn(c.Judge(t, paused)), "ClusterSync")
}

func TestATurnForTheWorseDoesNotLookLikeACure(t *testing.T) {
	c := cases.Case{At: time.Date(2026, 1, 2, 6, 0, 0, 0, time.UTC)}
	objects := cases.Parse(t, `
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress}
status:
  conditions:
  - {type: Degraded, status: "True", lastTransitionTime: "2026-01-02T00:00:00Z"}
  - {type: Available, status: "False", lastTransitionTime: "2026-01-02T05:25:00Z"}
---
apiVersion: multicluster.openshift.io/v1
kind: MultiClusterEngine
metadata: {name: engine}
status: {phase: Progressing, conditions: [{type: Available, status: "False", lastTransitionTime: "2026-01-02T05:25:00Z"}]}
---
apiVersion: operator.open-cluster-management.io/v1
kind: MultiClusterHub
metadata: {name: hub, namespace: acm}
status: {phase: Error, conditions: [{type: Complete, status: "False", lastTransitionTime: "2026-01-02T00:00:00Z"}]}`)
	assert.ElementsMatch(t, []string{"Degraded", "NotReady", "Failed"}, c.Judge(t, objects).Reasons(""))
	c.At = c.At.Add(10 * time.Minute)
	assert.ElementsMatch(t, []string{"Unavailable", "NotReady"}, c.Judge(t, objects).Reasons(""))
}
