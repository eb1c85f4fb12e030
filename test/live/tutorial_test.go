package live

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/promtest"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

var tutorialKinds = []object.Kind{
	{Group: "backup.example.com", Version: "v1", Name: "Backup", Resource: "backups"},
	{Group: "backup.example.com", Version: "v1", Name: "Vault", Resource: "vaults"},
	{Group: "backup.example.com", Version: "v1", Name: "Restore", Resource: "restores"},
}

// tutorial writes out the files that docs/custom-checks.md shows, and returns their directory.
func tutorial(t *testing.T) (directory string, objects cases.Objects) {
	t.Helper()
	directory = repo.FilesShownIn(t, "docs/custom-checks.md")
	return directory, objectsIn(t, directory, "objects.yaml")
}

func objectsIn(t *testing.T, directory, name string) cases.Objects {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(directory, name))
	require.NoError(t, err)
	return cases.Parse(t, text)
}

var tutorialReasons = []string{"NotUploaded", "VaultMissing", "VaultOverfull"}

func TestTheTutorialFromAFileToAnAlert(t *testing.T) {
	directory, objects := tutorial(t)
	checks := filepath.Join(directory, "checks")
	report, status := binary.Check(t, "--checks", checks, filepath.Join(directory, "objects.yaml"))
	assert.Equal(t, 1, status)
	assert.Equal(t, tutorialReasons, report.Reasons(""))
	assert.Contains(t, string(repo.Read(t, "docs/custom-checks.md")), report.Findings[0].Message)

	own, err := (&custom.Loader{Paths: []string{checks}}).Load()
	require.NoError(t, err)
	p := promtest.New(t, report.Findings[0].Since, []byte(binary.Run(t, nil, "generate", "rules", "--plain", "--checks", checks).Stdout))
	scrape := p.Scraping(promtest.NewReplica(t, check.Suite{Collectors: own.Collectors}, "a", "", objects))
	p.Run(24*time.Minute, time.Minute, scrape)
	assert.Empty(t, p.Firing("FleetDriftBackupPhase"))
	p.Run(time.Minute, time.Minute, scrape)
	require.Len(t, p.Firing("FleetDriftBackupPhase"), 1)
	assert.Equal(t, "Backup shop/nightly: NotUploaded. A Backup says Completed although it was not uploaded. It has stood for 24m 0s. "+
		"First run: oc -n shop get backups.backup.example.com 'nightly' -o yaml", p.Firing("FleetDriftBackupPhase")[0].Annotations["description"])
	assert.Len(t, p.Firing("FleetDriftBackupVaultCritical"), 1)
}

func TestTheTutorialLiveWithGeneratedRightsAndReloads(t *testing.T) {
	t.Parallel()
	directory, objects := tutorial(t)
	checks := filepath.Join(directory, "checks")
	server := apiserver.Start(t, append(apiserver.BuiltInKinds(), tutorialKinds...)...)
	incident := cases.Get(t, cases.DroppedCluster).Objects
	require.NoError(t, server.Put(t.Context(), objects.With(incident)...))
	server.Must(t, "create", "namespace", "fleetdrift")
	installed := cases.Parse(t, repo.Read(t, "deploy/overlays/openshift/manifests.yaml"))
	server.Apply(t, installed.Without("ServiceMonitor").Without("PrometheusRule").YAML(t))
	server.Apply(t, []byte(binary.Run(t, nil, "generate", "rbac", "--checks", checks).Stdout))
	kubeconfig := server.KubeconfigFor(t, &api.AuthInfo{Token: server.Token(t, "fleetdrift", "fleetdrift")})

	exporter := binary.Serve(t, "--kubeconfig", kubeconfig, "--checks", checks)
	standing := append([]string{"TaintNotTolerated", "Deadlocked", "UnreachableNotTolerated", "Offline"}, tutorialReasons...)
	expect := func(reloaded float64, more ...string) {
		t.Helper()
		binary.Eventually(t, func(t *assert.CollectT) {
			assert.ElementsMatch(t, append(more, standing...), exporter.Report(t).Reasons(""))
			assert.Subset(t, exporter.Series(t, "fleetdrift_checks_"), map[string]float64{"fleetdrift_checks_last_reload_successful": reloaded})
		})
	}
	expect(1)
	before := exporter.Report(t).Findings

	// This one shares its kind with built-in checks.
	const onClusters = `{id: tainted, help: h, subject: {apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster},
 reasons: [{name: Tainted, when: has(subject.spec.taints), message: m}]}`
	added := repo.Write(t, filepath.Join(checks, "z.yaml"), onClusters)
	expect(1, "Tainted")
	assert.Len(t, exporter.Series(t, "fleetdrift_tainted_seconds"), 1)

	repo.Write(t, added, strings.Replace(onClusters, "has(", "has((", 1))
	require.NoError(t, exporter.Command.Process.Signal(syscall.SIGHUP))
	expect(0, "Tainted")
	assert.Contains(t, exporter.Log(), "z.yaml:2: Tainted.when does not compile")

	require.NoError(t, os.Remove(added))
	expect(1)
	assert.Empty(t, exporter.Series(t, "fleetdrift_tainted_seconds"))
	for i, f := range exporter.Report(t).Findings {
		assert.Equal(t, before[i].FirstSeen, f.FirstSeen, "ages outlive reloads")
	}

	require.NoError(t, server.Put(t.Context(), objectsIn(t, directory, "restores.yaml")...))
	expect(1, "VolumeFailed", "VolumeFailed", "InProgress")
	assert.Len(t, exporter.Series(t, "fleetdrift_restore_volume_seconds"), 2)
	assert.Contains(t, exporter.Get(t, "/api/findings?cluster=plant-7"), "disk full")

	require.NoError(t, os.Remove(filepath.Join(checks, "restore-progress.yaml")))
	expect(1, "VolumeFailed", "VolumeFailed")
}

func TestTheTutorialsRowRaisesABuiltInAlert(t *testing.T) {
	directory, _ := tutorial(t)
	own, err := (&custom.Loader{Paths: []string{filepath.Join(directory, "checks")}}).Load()
	require.NoError(t, err)
	p := promtest.New(t, time.Date(2026, 5, 4, 5, 0, 0, 0, time.UTC), repo.Read(t, "alerts/rules.yaml"))
	suite := collectors.WithOwn(collectors.Default(), nil, own.Rows)
	p.Run(10*time.Minute, time.Minute, p.Scraping(promtest.NewReplica(t, suite, "a", "", objectsIn(t, directory, "restores.yaml"))))
	require.Len(t, p.Firing("FleetDriftObjectStalled"), 1)
	assert.Contains(t, p.Firing("FleetDriftObjectStalled")[0].Annotations["description"], "oc -n shop describe restore.backup.example.com db")
}
