package placement_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

// several formats count items, each with its index, and joins them with commas.
func several(count int, format string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

func requiring(selector string) string {
	return `{spec: {predicates: [{requiredClusterSelector: {` + selector + `}}]}}`
}

func TestAPlacementPastALimitIsNamedAndTheOthersAreJudged(t *testing.T) {
	c, long := cases.Get(t, cases.DroppedCluster), "'"+strings.Repeat("a", 1000)+"'"
	for want, patch := range map[string]string{
		"20000 selector requirements":           requiring(`labelSelector: {matchLabels: {` + several(20_000, "k%d: v") + `}}`),
		"50001 selector values":                 requiring(`claimSelector: {matchExpressions: [{key: k, operator: In, values: [` + several(50_001, "v%d") + `]}]}`),
		"501 predicates":                        `{spec: {predicates: [` + several(501, "{a: %d}") + `]}}`,
		"201 tolerations":                       `{spec: {tolerations: [` + several(201, "{key: k%d}") + `]}}`,
		"1001 cluster sets":                     `{spec: {clusterSets: [` + several(1001, "s%d") + `]}}`,
		"101 CEL expressions":                   requiring(`celSelector: {celExpressions: [` + several(101, `"%d > 0"`) + `]}`),
		"terms of CEL":                          requiring(`celSelector: {celExpressions: [` + several(99, `"managedCluster.a.b.c.d.e == %d"`) + `]}`),
		"bytes of CEL":                          selectingBy(strings.Repeat(long+" + ", 17) + "'' == ''"),
		"limit of 2 maps":                       selectingBy("[1]" + strings.Repeat(".map(x,{x:x})", 16) + ".size() > 0"),
		"the cost limit of 1000000 is exceeded": selectingBy(long + strings.Repeat(".replace('a', "+long+")", 5) + " == ''"),
	} {
		hostile := c.Objects.Only("Placement").Patch(t, "Placement", `{metadata: {name: hostile}}`).Patch(t, "Placement", patch)
		report := c.Judge(t, hostile.With(c.Objects))
		c.Verify(t, report)
		state, detail := report.State(unselected)
		assert.Equal(t, "partial", state, want)
		assert.Regexp(t, "^Placement mirrors/hostile is unjudged: .*"+want, detail)
	}
}

func TestTheCostOfCELOverAllClustersIsBounded(t *testing.T) {
	long := `"` + strings.Repeat("a", 5000) + `"`
	costly := selectingBy(long + ".contains(" + long + " + managedCluster.metadata.name)")
	judge := func(clusters int) cases.Report {
		hub := cases.Parse(t, fleet.Hub{Clusters: clusters, Placements: 1, Outage: true}.JSON())
		return cases.Case{At: fleet.Now}.Judge(t, hub.Patch(t, "Placement", costly))
	}
	assert.Len(t, judge(3).Reasons("placement_decision_stale"), 3)
	state, detail := judge(40).State(unselected)
	assert.Equal(t, "partial", state)
	assert.Contains(t, detail, "for this fleet")
}

func BenchmarkAPlacementJustWithinTheLimitsOn3500Clusters(b *testing.B) {
	hub := fleet.Hub{Clusters: 3500, Placements: 1, Unreachable: 3500, Outage: true}.JSON()
	subject := cases.Parse(b, hub).Only("Placement").Patch(b, "Placement", `{metadata: {name: large}}`)
	for name, patch := range map[string]string{
		"requirements": requiring(`labelSelector: {matchLabels: {` + several(1000, "k%d: v") + `}}`),
		"values":       requiring(`labelSelector: {matchExpressions: [{key: name, operator: NotIn, values: [` + several(50_000, "edge-%05d") + `]}]}`),
		"predicates":   `{spec: {predicates: [` + several(500, "{requiredClusterSelector: {labelSelector: {matchLabels: {name: n%d}}}}") + `]}}`,
		"tolerations":  `{spec: {tolerations: [` + several(200, "{key: k%d}") + `]}}`,
		"CEL":          selectingBy("[[" + several(300, "%d") + "]].all(l, l.all(a, l.all(b, 1/0 == 0 || true)))"),
	} {
		b.Run(name, func(b *testing.B) {
			text := append(subject.Patch(b, "Placement", patch).JSON(b), hub...)
			b.ReportAllocs()
			for b.Loop() {
				evaluate.Once(suite, cases.Tables(b, suite.Inputs(), text), nil, fleet.Now)
			}
		})
	}
}
