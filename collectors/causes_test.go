package collectors_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

func TestCausesNameOnlyWhatExists(t *testing.T) {
	suite := collectors.Default()
	for _, cause := range slices.Concat(suite.Causes, suite.GiveWay) {
		assert.NotEmpty(t, cause.Why)
		for _, selector := range []check.Selector{cause.Of, cause.Explains} {
			var ids, reasons, kinds, labels []string
			for _, c := range suite.Checks() {
				if !slices.Contains(selector.Checks, c.ID) {
					continue
				}
				ids, labels = append(ids, c.ID), append(labels, c.Labels...)
				for _, reason := range c.Reasons {
					reasons = append(reasons, reason.Name)
				}
				for _, in := range c.Subjects {
					kinds = append(kinds, in.Kind.Name)
				}
			}
			assert.ElementsMatch(t, ids, selector.Checks)
			assert.Subset(t, reasons, selector.Reasons, selector.Checks)
			assert.Subset(t, kinds, selector.Kinds, selector.Checks)
			assert.Contains(t, append(labels, ""), selector.Label, selector.Checks)
		}
	}
}

func overlap(a, b check.Selector) bool {
	share := func(these, those []string) bool {
		return these == nil || those == nil || slices.ContainsFunc(these, func(one string) bool { return slices.Contains(those, one) })
	}
	return share(a.Checks, b.Checks) && share(a.Reasons, b.Reasons) && share(a.Kinds, b.Kinds)
}

func TestNoChainOfCausesLeadsBackToItsStart(t *testing.T) {
	// Taking away the rows whose effects cause nothing, again and again, leaves only cycles.
	for left := collectors.Default().Causes; len(left) > 0; {
		next := slices.DeleteFunc(slices.Clone(left), func(cause check.Cause) bool {
			return !slices.ContainsFunc(left, func(other check.Cause) bool { return overlap(cause.Explains, other.Of) })
		})
		require.Less(t, len(next), len(left), "%v", left)
		left = next
	}
}

// This works the incidents out again from the findings, as a reader of the JSON would.
func TestEveryFindingIsInTheIncidentOfItsRoot(t *testing.T) {
	rank := func(severity string) int { return slices.Index([]string{"info", "warning", "critical"}, severity) }
	for _, c := range cases.All(t) {
		report, byID := c.Judge(t, c.Objects), map[string]cases.Finding{}
		for _, f := range report.Findings {
			require.NotContains(t, byID, f.ID, c.Name)
			byID[f.ID] = f
		}
		want, clusters := map[[3]string]cases.Incident{}, map[[4]string]bool{}
		for _, f := range report.Findings {
			root := f
			for root.ExplainedBy != "" {
				require.Contains(t, byID, root.ExplainedBy, c.Name)
				root = byID[root.ExplainedBy]
			}
			key := [3]string{root.Check, root.Labels["reason"], root.Kind}
			incident := want[key]
			if incident.Findings++; rank(f.Severity) > rank(incident.Severity) {
				incident.Severity = f.Severity
			}
			if seen := [4]string{key[0], key[1], key[2], f.Cluster}; f.Cluster != "" && !clusters[seen] {
				clusters[seen], incident.Clusters = true, incident.Clusters+1
			}
			want[key] = incident
		}

		require.Len(t, report.Incidents, len(want), c.Name)
		for _, got := range report.Incidents {
			counted := cases.Incident{Severity: got.Severity, Findings: got.Findings, Clusters: got.Clusters}
			assert.Equal(t, want[[3]string{got.Check, got.Reason, got.Kind}], counted, c.Name)
		}
		assert.True(t, slices.IsSortedFunc(report.Incidents, func(a, b cases.Incident) int { return rank(b.Severity) - rank(a.Severity) }), c.Name)
	}
}

func TestAnOutageIsOneIncident(t *testing.T) {
	registry := cases.Get(t, cases.DroppedCluster).Objects.Only("ManagedClusterImageRegistry").
		Patch(t, "ManagedClusterImageRegistry", `{metadata: {namespace: team-0}, spec: {placementRef: {name: app-000}}}`)
	hub := cases.Parse(t, fleet.Hub{Clusters: 30, Unreachable: 30, Placements: 10, Outage: true}.JSON())
	report := cases.Case{At: fleet.Now}.Judge(t, hub.With(registry))
	require.Len(t, report.Incidents, 1)
	incident := report.Incidents[0]
	assert.Equal(t, "critical", incident.Severity)
	assert.Equal(t, "30 clusters are offline", incident.Title)
	assert.Equal(t, []int{30, len(report.Findings)}, []int{incident.Clusters, incident.Findings})
	assert.Equal(t, "2026-05-30 22:30:00 +0000 UTC", incident.Since.String())
}
