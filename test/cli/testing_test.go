package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestTheDocsShowWhatTheirTestsPrint(t *testing.T) {
	for page, test := range map[string]struct {
		args   []string
		status int
	}{
		"docs/custom-checks.md": {[]string{"tests"}, 0},
		"docs/testing.md":       {[]string{"offline.test.yaml", "--progress.limit=ManagedCluster/Offline=2d"}, 1},
	} {
		directory := repo.FilesShownIn(t, page)
		result := binary.Run(t, nil, append([]string{"test", filepath.Join(directory, test.args[0])}, test.args[1:]...)...)
		assert.Equal(t, test.status, result.Status, result.Stderr)
		shown := "$ fleetdrift test " + strings.Join(test.args, " ") + "\n" + strings.ReplaceAll(result.Stdout, directory+"/", "") + "```"
		assert.Contains(t, string(repo.Read(t, page)), shown)
	}
}

func TestTheExamplesPassTheirTests(t *testing.T) {
	result := binary.Run(t, nil, "test", repo.Path("examples"), repo.FilesShownIn(t, "docs/testing.md"))
	assert.Zero(t, result.Status, result.Stderr)
	assert.Contains(t, result.Stdout, "3 passed, 0 failed")
}

const passing = `name: one volume
checkFiles: [checks]
objects:
  - {apiVersion: backup.example.com/v1, kind: Restore, metadata: {name: db}, spec: {cluster: c}, status: {phase: Completed, volumes: [{name: a, state: Failed, error: full}]}}
at: 2026-05-04T05:00:00Z
findings:
  - {check: restore_volume, labels: {name: db, reason: VolumeFailed, target_cluster: c, volume: a}, severity: warning, since: unknown, pending: false, message: full}
`

func TestATestSaysHowItFailsOrWhyItCannotRun(t *testing.T) {
	directory := repo.FilesShownIn(t, "docs/custom-checks.md")
	from := func(text string) string { return text + strings.SplitN(passing, text, 2)[1] }
	for _, test := range []struct {
		old, new string
		status   int
		want     string
	}{
		{"\n", "\r\n", 0, "3 passed"},
		{"volume: a", "volume: b", 1, "missing:    {check: restore_volume, labels: {name: db, reason: VolumeFailed, target_cluster: c, volume: b}}\n      unexpected: "},
		{from("findings:"), "", 1, "unexpected: {check: restore_volume, labels: {name: db, reason: VolumeFailed, target_cluster: c, volume: a}}"},
		{"severity: warning", "severity: critical", 1, "has the severity warning, not critical"},
		{"since: unknown", `since: "2026-05-04T00:00:00Z"`, 1, "has since unknown, not 2026-05-04T00:00:00Z"},
		{"pending: false", "pending: true", 1, "has pending false, not true"},
		{"message: full", "message: empty", 1, `not one with "empty"`},
		{"phase: Completed", "phase: Paused", 1, "object_stalled is partial, not ok: Restore db is in a state that its row does not list"},
		{"findings:", "states: {restore_volume: blind}\nfindings:", 1, "restore_volume is ok, not blind"},
		{from("kind: Restore"), "kind: Restor, metadata: {name: db}}\nat: 2026-05-04T05:00:00Z", 1, "the checks examined no object"},

		{"findings:", "finding:", 2, `a.yaml:6: unknown key "finding"`},
		{"pending: false", "pending: [no]", 2, "a.yaml:7: the seq is of the wrong type"},
		{"05:00:00Z\n", "noon\n", 2, "a.yaml:5: at has to be"},
		{"check: restore_volume", "check: restore_volumes", 2, `a.yaml:1: no check that runs has the id "restore_volumes"`},
		{"findings:", "states: {restore_volume: fine}\nfindings:", 2, `a.yaml:6: the state "fine" is not`},
		{"[checks]", "[cheks]", 2, "a.yaml:1: one volume: open "},
		{"findings:", "objectFiles: [gone.yaml]\nfindings:", 2, "gone.yaml: no such file"},
		{passing, "{at: 2026-05-04T05:00:00Z, objectFiles: [objects.yaml]}", 2, "a.yaml:1: it expects nothing"},
	} {
		file := repo.Write(t, filepath.Join(directory, "a.yaml"), strings.ReplaceAll(passing, test.old, test.new))
		result := binary.Run(t, nil, "test", file, filepath.Join(directory, "tests"))
		assert.Equal(t, test.status, result.Status, test.want)
		assert.Contains(t, result.Stdout+result.Stderr, test.want)
		assert.Contains(t, result.Stdout, "A finished restore", "the other files still run")
	}
}

func TestAWholeClusterProvesThatARelatedObjectIsMissing(t *testing.T) {
	directory := repo.FilesShownIn(t, "docs/custom-checks.md")
	const test = `{checkFiles: [checks/backup-vault.yaml], at: 2026-05-04T05:00:00Z, wholeCluster: %t,
 objects: [{apiVersion: backup.example.com/v1, kind: Backup, metadata: {name: b, namespace: shop}, spec: {vault: v}}],
 findings: [{check: backup_vault, labels: {object_namespace: shop, name: b, reason: VaultMissing, vault: v}}]}`
	for whole, status := range map[bool]int{true: 0, false: 1} {
		assert.Equal(t, status, binary.Run(t, nil, "test", repo.Write(t, filepath.Join(directory, "a.yaml"), fmt.Sprintf(test, whole))).Status)
	}
}

func TestRowsAndChecksThatCannotBeUsedAreRefused(t *testing.T) {
	checks := filepath.Join(repo.FilesShownIn(t, "docs/custom-checks.md"), "checks")
	row := func(apiVersion, kind string) string {
		return repo.Write(t, filepath.Join(t.TempDir(), "row.yaml"), "progress: {apiVersion: "+apiVersion+", kind: "+kind+", settled: [Ready=True]}")
	}
	for want, args := range map[string][]string{
		"--checks takes a file, or a directory":             {"--checks", "-"},
		"row.yaml:1: Namespace has a built-in row":          {"--checks", row("v1", "Namespace")},
		"Restore.backup.example.com already has a row":      {"--checks", checks, "--checks", row("backup.example.com/v2", "Restore")},
		"restore-progress.yaml:4: a row needs the progress": {"--checks", checks, "--no-collector.progress"},
	} {
		result := binary.Run(t, nil, append([]string{"check", repo.Path("examples/fleet")}, args...)...)
		assert.Equal(t, 2, result.Status)
		assert.Contains(t, result.Stderr, want)
	}
}

func TestTheItemsOfOneSubjectAreCappedAndStillCounted(t *testing.T) {
	directory := repo.FilesShownIn(t, "docs/custom-checks.md")
	var volumes []string
	for i := range 30 {
		volumes = append(volumes, fmt.Sprintf("{name: v%d}", i))
	}
	objects := repo.Write(t, filepath.Join(directory, "many.yaml"), "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {volumes: ["+strings.Join(volumes, ", ")+"]}}")
	check := repo.Write(t, filepath.Join(directory, "volume.yaml"), `{id: volume, help: h, subject: {apiVersion: v1, kind: Pod},
 reasons: [{name: Any, forEach: subject.spec.volumes, when: 'true', labels: {volume: item.name}, message: m}]}`)
	exporter := binary.Serve(t, "--from", objects, "--checks", check)
	require.Len(t, exporter.Report(t).Findings, 30)
	assert.Len(t, exporter.Series(t, "fleetdrift_volume_seconds"), metrics.MaxPerSubject)
}
