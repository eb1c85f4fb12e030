package delivery_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestOneDeadControllerOrOneOfflineClusterIsOneIncident(t *testing.T) {
	for _, name := range []string{
		"addon-manager-stopped", "addon-placement-mistyped", "propagator-stopped", "registration-stopped",
		"compliant-by-omission", "green-while-offline", "healthy-offline-cluster",
	} {
		c := cases.Get(t, "delivery/"+name)
		assert.Len(t, c.Judge(t, c.Objects).Incidents, 1, name)
	}
}

func TestATemplateIsComparedAsParsedJSON(t *testing.T) {
	c := cases.Get(t, "delivery/healthy-all-delivered")
	withSpecs := func(root, replica string) []string {
		text := c.Objects.Without("Policy").JSON(t)
		for _, p := range c.Objects.Only("Policy") {
			spec := root
			if p.GetLabels()["policy.open-cluster-management.io/root-policy"] != "" {
				spec = replica
			}
			patched := cases.Objects{p}.Patch(t, "Policy", `{spec: {policy-templates: [{objectDefinition: {kind: K, spec: SPEC}}]}}`).JSON(t)
			text = append(text, bytes.ReplaceAll(patched, []byte(`"SPEC"`), []byte(spec))...)
		}
		suite := collectors.Default()
		return cases.AsJSON(t, evaluate.Once(suite, cases.Tables(t, suite.Inputs(), text), nil, c.At)).Reasons("policy_replica")
	}
	assert.Empty(t, withSpecs(`{"a": 1, "b": ["<"]}`, `{"b":["\u003c"],"a":1.0}`))
	assert.Contains(t, withSpecs(`{"a": 1}`, `{"a": 2}`), "Outdated")
}

func TestAPolicySetPlacesItsMembersExceptWhereTheyAreExcluded(t *testing.T) {
	c := cases.Get(t, "delivery/propagator-stopped")
	set := cases.Parse(t, `
apiVersion: policy.open-cluster-management.io/v1beta1
kind: PolicySet
metadata: {name: all, namespace: walnut-config}
spec: {policies: [baseline, typo], exclusions: [{policyName: baseline, clusterNames: [walnut-3]}]}`)
	bound := c.Objects.Patch(t, "PlacementBinding", `{subjects: [{kind: PolicySet, name: all}]}`)

	report := c.Judge(t, bound.With(set))
	assert.ElementsMatch(t, []string{"Outdated", "NotRemoved", "RootGone"}, report.Reasons("policy_replica"))
	assert.Contains(t, report.Reasons("policy_binding"), "SubjectNotFound")

	report = c.Judge(t, bound)
	assert.Equal(t, []string{"RootGone"}, report.Reasons("policy_"), "without the set, nothing is known of where the policy belongs")
	assert.Equal(t, "partial", report.States()["policy_replica_mismatch"])
}

func TestAWorkWhoseClusterIsGoneIsHeldForAnUnknownTime(t *testing.T) {
	c := cases.Get(t, "delivery/work-agent-stopped")
	report := c.Judge(t, c.Objects.Patch(t, "ManagedCluster", `{metadata: {name: another}}`))
	require.Equal(t, []string{"DeletionHeld"}, report.Reasons("manifest_work"))
	assert.Zero(t, report.Findings[0].Since)
}

func TestEachWantedClusterIsReachedOfflineOrLagging(t *testing.T) {
	for name, want := range map[string]map[string]float64{
		"addon-manager-stopped": {"addon_clusters teak-logs reached": 0, "addon_clusters teak-logs lagging": 1, "addon_clusters teak-logs offline": 0},
		"propagator-stopped":    {"policy_clusters walnut-config baseline reached": 0, "policy_clusters walnut-config baseline lagging": 2},
		"green-while-offline":   {"policy_clusters rowan-config baseline reached": 1, "policy_clusters rowan-config baseline offline": 1},
	} {
		c := cases.Get(t, "delivery/"+name)
		assert.Subset(t, c.Gauges(t, c.Objects), want, name)
	}
}
