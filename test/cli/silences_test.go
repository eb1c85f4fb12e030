package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func annotatedIncident(t *testing.T, annotations string) string {
	t.Helper()
	objects := cases.Get(t, cases.DroppedCluster).Objects.Patch(t, "ManagedCluster/depot-311", `{metadata: {annotations: {`+annotations+`}}}`)
	return write(t, "a.yaml", objects.YAML(t))
}

func TestSilencedFindingsAreListedOnRequestAndReturnAtTheEndDate(t *testing.T) {
	file := annotatedIncident(t, `fleetdrift.io/ignore: "*", fleetdrift.io/ignore-until: "2030-01-01", fleetdrift.io/ignore-reason: in transit`)
	check := func(args ...string) binary.Result {
		return binary.Run(t, nil, append([]string{"check", file, "--fail-on", "critical"}, args...)...)
	}
	const before = "--at=2029-12-31T23:59:59Z"
	assert.NotContains(t, check(before).Stdout, "Deadlocked")
	assert.NotContains(t, check(before, "-o", "json").Stdout, "Deadlocked")

	shown := check(before, "--show-ignored")
	assert.Zero(t, shown.Status)
	assert.Regexp(t, `IGNORED +image_registry_cluster_uncovered/Deadlocked.*\n.*\n +Ignored until 2030-01-01: in transit`, shown.Stdout)
	assert.Regexp(t, `"ignored": \{\s+"reason": "in transit",\s+"until": "2030-01-01"`, check(before, "--show-ignored", "-o", "json").Stdout)
	assert.Equal(t, 1, check("--at=2030-01-01T00:00:00Z").Status)
}

func TestAnAnnotationThatNamesAnAlertIsReported(t *testing.T) {
	file := annotatedIncident(t, `fleetdrift.io/ignore: FleetDriftImageRegistryDeadlocked`)
	report, status := binary.Check(t, file, "--fail-on", "critical", "--at=2030-01-01T00:00:00Z")
	assert.Equal(t, 1, status)
	assert.Equal(t, []string{`ManagedCluster depot-311: an entry of fleetdrift.io/ignore silences nothing: there is no check "FleetDriftImageRegistryDeadlocked"; ` +
		"that is an alert, whose findings are image_registry_cluster_uncovered/Deadlocked"}, report.Notes)
	assert.Contains(t, binary.Serve(t, "--from", file).Get(t, "/metrics"), "\nfleetdrift_ignore_annotations_invalid 1\n")
}
