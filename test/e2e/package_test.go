//go:build e2e

package e2e

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/repo"
)

func run(t *testing.T, directory, name string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir = directory
	output, err := command.CombinedOutput()
	if args[0] != "check" { // which exits 1 on findings
		require.NoError(t, err, string(output))
	}
	return string(output)
}

// It builds for this machine's platform only, from the last commit.
func TestThePackagesWorkOutsideAFreshClone(t *testing.T) {
	clone, outside := t.TempDir(), t.TempDir()
	platform := runtime.GOOS + "-" + runtime.GOARCH
	run(t, clone, "git", "clone", "--quiet", repo.Path(), ".")
	run(t, clone, "make", "install", "dist", "VERSION=v1.2.3", "BINDIR="+outside, "DIST="+outside, "PLATFORMS="+platform)
	run(t, clone, "make", "image", "VERSION=v1.2.3", "DIST="+outside, "PLATFORMS=linux-"+runtime.GOARCH)
	require.NoError(t, os.RemoveAll(clone))

	name := "fleetdrift-v1.2.3-" + platform
	archive, err := os.ReadFile(filepath.Join(outside, name+".tar.gz"))
	require.NoError(t, err)
	checksums, err := os.ReadFile(filepath.Join(outside, "checksums.txt"))
	require.NoError(t, err)
	assert.Equal(t, fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(archive), name), string(checksums))
	run(t, outside, "tar", "-xzf", name+".tar.gz")

	for _, path := range []string{"./fleetdrift", "./" + name + "/fleetdrift"} {
		assert.Contains(t, run(t, outside, path, "--version"), "fleetdrift v1.2.3 ")
		assert.Contains(t, run(t, outside, path, "check", name+"/examples/incidents"), "CRITICAL  Cluster depot-311 is offline")
		assert.Contains(t, run(t, outside, path, "runbook", "FleetDriftCheckBlind"), "## Mitigation")
	}
	kubectl := filepath.Join(strings.TrimSpace(run(t, outside, "bash", repo.Path("tools/envtest-assets"))), "kubectl")
	for _, overlay := range []string{"openshift", "openshift-platform", "kube-prometheus-stack", "acm"} {
		assert.Contains(t, run(t, outside, kubectl, "kustomize", name+"/deploy/overlays/"+overlay), "FleetDriftCheckBlind")
	}
	verifyImage(t, filepath.Join(outside, "image"))
}

func verifyImage(t *testing.T, directory string) {
	t.Helper()
	outer, err := layout.ImageIndexFromPath(directory)
	require.NoError(t, err)
	require.NoError(t, validate.Index(outer))
	indexes, err := partial.FindIndexes(outer, func(v1.Descriptor) bool { return true })
	require.NoError(t, err)
	images, err := partial.FindImages(indexes[0], func(d v1.Descriptor) bool { return d.Platform.Architecture == runtime.GOARCH })
	require.NoError(t, err)
	config, err := images[0].ConfigFile()
	require.NoError(t, err)
	assert.Regexp(t, `^[1-9]\d*:\d+$`, config.Config.User)

	files := tar.NewReader(mutate.Extract(images[0]))
	header, err := files.Next()
	require.NoError(t, err)
	assert.Equal(t, []string{"/" + header.Name}, config.Config.Entrypoint)
	content, err := io.ReadAll(files)
	require.NoError(t, err)
	info, err := buildinfo.Read(bytes.NewReader(content))
	require.NoError(t, err)
	assert.Contains(t, info.String(), "CGO_ENABLED=0", "with no base image, it has to be static")
}
