package cli

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestLimitsAndKindsOfProgressCanBeSet(t *testing.T) {
	c := cases.Get(t, "progress/addons-and-policies")
	reasons := func(flags ...string) []string {
		report, _ := binary.Check(t, append(flags, c.File, "--at", c.At.Format(time.RFC3339))...)
		return report.Reasons("object_")
	}
	assert.ElementsMatch(t, []string{"Unavailable", "Unavailable", "Failed", "Installing", "NoStatus"}, reasons("--progress.skip=policy,Namespace"))
	assert.ElementsMatch(t, []string{"Unavailable", "Failed", "Installing"},
		reasons("--progress.skip=Policy", "--progress.limit=ManagedClusterAddOn/Unavailable=3h", "--progress.limit=ManagedClusterAddOn/NoStatus=1d"))

	for flag, want := range map[string]string{
		"--progress.skip=Pod":                `there is no kind "Pod" among the built-in ones, which are ManagedCluster, `,
		"--progress.limit=Policy/Offline=1h": `Policy has no reason "Offline"; it has Finalizer, Invalid, NotEnforced, Waiting`,
		"--progress.limit=Policy/Invalid=0s": "such as ManagedCluster/Offline=2h",
		"--progress.limit=Policy=1h":         "such as ManagedCluster/Offline=2h",
	} {
		result := binary.Run(t, nil, "check", c.File, flag)
		assert.Equal(t, 2, result.Status)
		assert.Contains(t, result.Stderr, want)
	}
}

func TestAnOldFileDoesNotMakeANormalUpgradeLookStuck(t *testing.T) {
	c := cases.Get(t, "progress/healthy-long-upgrade")
	path := write(t, "dump.json", c.Objects.JSON(t))
	reasonsIfWrittenAt := func(written time.Time, flags ...string) []string {
		require.NoError(t, os.Chtimes(path, written, written))
		report, _ := binary.Check(t, append(flags, path)...)
		return report.Reasons("object_")
	}
	assert.Empty(t, reasonsIfWrittenAt(c.At))
	assert.Contains(t, reasonsIfWrittenAt(c.At.Add(24*time.Hour)), "Updating")
	assert.Contains(t, reasonsIfWrittenAt(c.At, "--at", c.At.Add(24*time.Hour).Format(time.RFC3339)), "Updating")
	assert.Contains(t, reasonsIfWrittenAt(c.At.AddDate(-5, 0, 0)), "Updating", "a file cannot be older than its objects")
}

func TestADisagreementThatBeganDuringAGatherIsLeftOut(t *testing.T) {
	c, folder := cases.Get(t, "installs/copies-lag"), t.TempDir()
	repo.Write(t, filepath.Join(folder, "dump.json"), c.Objects.JSON(t))
	reasonsIfBegunAt := func(clock string) []string {
		repo.Write(t, filepath.Join(folder, "timestamp"), "2026-09-14 "+clock+" +0000 UTC\n2026-09-14 10:30:00 +0000 UTC\n")
		report, _ := binary.Check(t, folder)
		return report.Reasons("cluster_install")
	}
	assert.Contains(t, reasonsIfBegunAt("09:45:00"), "CompletionNotCopied")
	assert.NotContains(t, reasonsIfBegunAt("09:35:00"), "CompletionNotCopied", "the deployment may have been listed before the install ended at 09:40")
}
