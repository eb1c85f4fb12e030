package cli

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

const (
	exampleFleet = "examples/fleet"
	exampleTime  = "--at=2026-03-10T12:00:00Z"
)

func TestALargeOutageFitsTwoScreensAndHidesNoOtherIncident(t *testing.T) {
	outage := write(t, "hub.json", fleet.Hub{Clusters: 200, Unreachable: 120, Placements: 20, Outage: true}.JSON())
	args := []string{"check", outage, incidents, "--at=2026-06-01T00:00:00Z"}
	text := binary.Run(t, nil, args...).Stdout
	assert.LessOrEqual(t, strings.Count(text, "\n"), 80)
	for _, want := range []string{"121 clusters are offline", "provisioningDHCPRange", "--all"} {
		assert.Contains(t, text, want)
	}
	assert.Equal(t, 120*20, strings.Count(binary.Run(t, nil, append(args, "--all")...).Stdout, "(cluster edge-"))
}

func TestOneClusterHasItsOwnVerdict(t *testing.T) {
	for cluster, want := range map[string]int{"north-1": 1, "north-6": 0} {
		report, status := binary.Check(t, exampleFleet, exampleTime, "--cluster", cluster)
		assert.Equal(t, want, status, cluster)
		assert.Len(t, report.Findings, want, cluster)
	}
	for _, args := range [][]string{{"check", exampleFleet, "--cluster", "nrth-1"}, {"explain", "cluster", "nrth-1", "--from", exampleFleet}} {
		result := binary.Run(t, nil, args...)
		assert.Equal(t, 2, result.Status)
		assert.Contains(t, result.Stderr, `no such cluster as "nrth-1"; the nearest are north-1`)
	}
}

func TestAStoryHasCausesBeforeTheirEffects(t *testing.T) {
	assert.Regexp(t, `(?s)Joining\n.*unreachable.*mirrors/disconnected leaves it out.*/Offline.*/TaintNotTolerated.*/Deadlocked`,
		binary.Run(t, nil, "explain", "cluster", "depot-311", "--from", incidents).Stdout)
	assert.Regexp(t, `(?s)^Cluster east-1 is healthy\.\nExamined: 2 objects.*installed at`,
		binary.Run(t, nil, "explain", "cluster", "east-1", "--from", exampleFleet, exampleTime).Stdout)
}

func TestTextFromObjectsStaysTextInMarkdown(t *testing.T) {
	objects := cases.Get(t, cases.HiddenInstall).Objects.Only("ProvisioningRequest").Patch(t, "ProvisioningRequest",
		"{metadata: {name: \"`[a](http://x) ``<img src=x>\"}, status: {provisioningStatus: {provisioningDetails: \"` ![b](http://x)\\n# c\"}}}")
	var page bytes.Buffer
	require.NoError(t, goldmark.Convert([]byte(binary.Run(t, nil, "check", "-o", "markdown", write(t, "a.json", objects.JSON(t))).Stdout), &page))
	assert.Contains(t, page.String(), "&lt;img src=x&gt;")
	assert.NotRegexp(t, `<a |<img|raw HTML`, page.String())
	assert.Equal(t, 1, strings.Count(page.String(), "<h1>"))
}

func TestADiffResolvesOnlyWhatTheNewDumpCanJudge(t *testing.T) {
	clusters, installs := cases.Parse(t, repo.Read(t, exampleFleet, "clusters.yaml")), cases.Parse(t, repo.Read(t, exampleFleet, "installs.yaml"))
	offline := clusters.With(installs)
	back := offline.Patch(t, "ManagedCluster/north-1", `{spec: {taints: null}, status: {conditions: [
 {type: ManagedClusterJoined, status: "True"}, {type: ManagedClusterConditionAvailable, status: "True"}]}}`)
	stillDown := offline.Patch(t, "ManagedCluster/north-1", `{status: {conditions: [
 {type: ManagedClusterJoined, status: "True"}, {type: ManagedClusterConditionAvailable, status: "False", lastTransitionTime: "2026-03-10T11:59:00Z"}]}}`)
	type counts struct{ appeared, resolved, standing, unknown, status int }
	for name, test := range map[string]struct {
		older, newer cases.Objects
		want         counts
	}{
		"nothing changes":            {offline, offline, counts{standing: 7}},
		"one is down in another way": {offline, stillDown, counts{unknown: 1, standing: 6}},
		"one comes back":             {offline, back, counts{resolved: 1, standing: 6}},
		"one goes offline":           {back, offline, counts{appeared: 1, standing: 6, status: 1}},
		"fewer were collected":       {offline, offline.Without("ManagedCluster/north-1"), counts{unknown: 1, standing: 6}},
		"clusters are missing":       {offline, installs, counts{unknown: 7, status: 3}},
	} {
		result := binary.Run(t, nil, "diff", "-o", "json", "--old-at=2026-03-10T12:00:00Z", "--new-at=2026-03-10T12:00:00Z",
			write(t, "old.json", test.older.JSON(t)), write(t, "new.json", test.newer.JSON(t)))
		var lists struct{ Appeared, Resolved, Standing, Unknown []cases.Finding }
		require.NoError(t, json.Unmarshal([]byte(result.Stdout), &lists))
		assert.Equal(t, test.want, counts{len(lists.Appeared), len(lists.Resolved), len(lists.Standing), len(lists.Unknown), result.Status}, name)
	}
}
