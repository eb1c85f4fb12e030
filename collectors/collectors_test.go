package collectors_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/checktest"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestMain(m *testing.M) { cases.SeededMain(m) }

func TestCases(t *testing.T) {
	suite := collectors.Default()
	for _, c := range cases.All(t) {
		t.Run(c.Name, func(t *testing.T) {
			result, err := c.Test.Run(t.Context(), suite, nil, nil)
			require.NoError(t, err)
			assert.Empty(t, result.Differences)
		})
	}
}

func TestEveryCheckIsDocumentedAndHasCases(t *testing.T) {
	all := cases.All(t)
	for _, c := range collectors.Default().Checks() {
		fails := func(one cases.Case) bool {
			return slices.ContainsFunc(one.Findings, func(f checktest.Finding) bool { return f.Check == c.ID })
		}
		passes := func(one cases.Case) bool { return slices.Contains(one.Test.Named(), c.ID) && !fails(one) }
		assert.True(t, slices.ContainsFunc(all, fails), "%s has no failing case", c.ID)
		assert.True(t, slices.ContainsFunc(all, passes), "%s has no healthy case", c.ID)
		assert.NotEmpty(t, c.Help, c.ID)
		assert.NotContains(t, c.Labels, check.LabelTargetCluster, "%s should set ByCluster", c.ID)
		assert.NotSubset(t, c.Labels, []string{"namespace"}, c.ID)
		assert.NotSubset(t, c.Labels, []string{"cluster"}, c.ID)
		for _, reason := range c.Reasons {
			assert.NotEmpty(t, reason.Meaning, "%s/%s", c.ID, reason.Name)
			assert.True(t, reason.Next != "" || c.Next != nil, "%s/%s says nothing to do", c.ID, reason.Name)
			assert.Equal(t, reason.Severity == check.Info, reason.AlertAfter == 0, "%s/%s", c.ID, reason.Name)
		}
	}
}

func TestTheExampleInTheDocsWorks(t *testing.T) {
	_, source, _ := strings.Cut(string(repo.Read(t, "collectors/example_test.go")), "\n")
	assert.Contains(t, string(repo.Read(t, "docs/architecture.md")), source)

	c := cases.Get(t, cases.DroppedCluster)
	suite := check.Suite{Collectors: []*check.Collector{{Checks: []*check.Check{clusterRejected}}}}
	rejected := c.Objects.Patch(t, "ManagedCluster/plant-a", `{spec: {hubAcceptsClient: false}}`)
	assert.Equal(t, []string{"managed_cluster_rejected name=plant-a reason=NotAccepted"}, cases.AsJSON(t, cases.Evaluate(t, suite, rejected, c.At)).Identities())
}

// Leaving out a kind may lose findings, but must never add one.
func TestAnUncollectedKindIsNotAnEmptyList(t *testing.T) {
	for _, c := range cases.All(t) {
		whole, kinds := c.Judge(t, c.Objects), map[string]bool{}
		for _, o := range c.Objects {
			kinds[o.GroupVersionKind().GroupKind().String()] = true
		}
		// Without it, UnsupportedPlatform gives way to the lag that it explains.
		delete(kinds, "Infrastructure.config.openshift.io")
		// Only the version of its placements shows that a hub is too old to set taints.
		if strings.Contains(c.Name, "acm-2-4") {
			delete(kinds, "Placement.cluster.open-cluster-management.io")
		}
		// These only refine a rule, which holds as it is in a dump without them.
		maps.DeleteFunc(kinds, func(kind string, _ bool) bool {
			return slices.Contains([]string{"ClusterTemplate", "HardwareTemplate", "ConfigMap", "KlusterletConfig", "ClusterDeployment"}, strings.Split(kind, ".")[0])
		})
		for kind := range kinds {
			rest := c.Judge(t, c.Objects.Without(kind))
			for _, f := range rest.Findings {
				if standsIn(f, rest, whole) {
					continue
				}
				// A placement that names one set is taken to have it bound, and the check says partial.
				if kind == "ManagedClusterSetBinding.cluster.open-cluster-management.io" && f.Labels["taint"] != "" {
					assert.Equal(t, "partial", rest.States()[f.Check])
					continue
				}
				assert.Contains(t, whole.Identities(), f.Identity(), "%s without %s", c.Name, kind)
			}
		}
	}
}

// standsIn is true of a finding that takes the place of a better one, which can no longer be made.
func standsIn(f cases.Finding, rest, whole cases.Report) bool {
	family, _, _ := strings.Cut(f.Check, "_")
	sameTrouble := func(other cases.Finding) bool {
		return strings.HasPrefix(other.Check, family) && other.Labels["object_namespace"] == f.Labels["object_namespace"]
	}
	// The checks of Subscriptions and clusters give the deepest cause that they can see.
	return family == "object" || family == "subscription" && rest.States()[f.Check] == "partial" || family == "cluster" && slices.ContainsFunc(whole.Findings, sameTrouble)
}

func TestNoMalformedObjectCrashesACheck(t *testing.T) {
	all := cases.All(t)
	junk := []any{nil, "text", "", int64(-1), 1.5, true, []any{}, []any{nil}, []any{"text"}, map[string]any{}, map[string]any{"name": nil}}
	rapid.Check(t, func(rt *rapid.T) {
		c := all[rapid.IntRange(0, len(all)-1).Draw(rt, "case")]
		objects := slices.Clone(c.Objects)
		for range 8 {
			i := rapid.IntRange(0, len(objects)-1).Draw(rt, "object")
			objects[i] = objects[i].DeepCopy()
			section := rapid.SampledFrom([]string{"metadata", "spec", "status"}).Draw(rt, "section")
			objects[i].Object[section] = spoil(rt, objects[i].Object[section], rapid.SampledFrom(junk).Draw(rt, "junk"))
		}
		report := cases.AsJSON(t, cases.Evaluate(t, collectors.Default(), objects, c.At))
		require.NotContains(rt, fmt.Sprint(report.Checks, report.Notes), "crashed")
	})
}

// spoil replaces a random part of a value.
func spoil(rt *rapid.T, value, junk any) any {
	if rapid.IntRange(0, 9).Draw(rt, "stop") == 9 {
		return junk
	}
	switch value := value.(type) {
	case map[string]any:
		if len(value) > 0 {
			key := rapid.SampledFrom(slices.Sorted(maps.Keys(value))).Draw(rt, "key")
			value = maps.Clone(value)
			value[key] = spoil(rt, value[key], junk)
			return value
		}
	case []any:
		if len(value) > 0 {
			i := rapid.IntRange(0, len(value)-1).Draw(rt, "index")
			value = slices.Clone(value)
			value[i] = spoil(rt, value[i], junk)
			return value
		}
	}
	return junk
}

func TestLeavingOutAKindResolvesNothing(t *testing.T) {
	suite := collectors.Default()
	for _, c := range cases.All(t) {
		side := func(objects cases.Objects) report.Side {
			tables := cases.Tables(t, suite.Inputs(), objects.JSON(t))
			return report.Side{Report: evaluate.New(nil).Evaluate(suite, tables, c.At), Tables: tables}
		}
		whole, kinds := side(c.Objects), map[string]bool{}
		whole.ForgetObjects()
		for _, o := range c.Objects {
			kinds[o.GetKind()] = true
		}
		for kind := range kinds {
			for _, g := range report.Compare(whole, side(c.Objects.Without(kind))).Resolved {
				assert.Fail(t, "a finding was resolved", "%s without %s: %s/%s", c.Name, kind, g.Check.ID, g.Reason.Name)
			}
		}
	}
}
