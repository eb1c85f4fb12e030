//go:build e2e

package e2e

import (
	"archive/tar"
	"bytes"
	"debug/buildinfo"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/remote"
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
	images := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer images.Close()
	pushed := images.Listener.Addr().String() + "/fleetdrift:v1"
	run(t, clone, "make", "image", "VERSION=v1.2.3", "DIST="+outside, "PLATFORMS=linux-"+runtime.GOARCH, "IMAGE="+pushed)
	require.NoError(t, os.RemoveAll(clone))

	bundle := "fleetdrift-v1.2.3-" + platform
	assert.Equal(t, bundle+".tar.gz: OK\nfleetdrift-1.2.3.tgz: OK\n", run(t, outside, "shasum", "-c", "checksums.txt"))
	assert.Contains(t, run(t, outside, repo.Path("tools/helm"), "template", "fleetdrift-1.2.3.tgz"), "localhost/fleetdrift:v1.2.3")
	run(t, outside, "tar", "-xzf", bundle+".tar.gz")

	for _, path := range []string{"./fleetdrift", "./" + bundle + "/fleetdrift"} {
		assert.Contains(t, run(t, outside, path, "--version"), "fleetdrift v1.2.3 ")
		assert.Contains(t, run(t, outside, path, "check", bundle+"/examples/incidents"), "CRITICAL  Cluster depot-311 is offline")
		assert.Contains(t, run(t, outside, path, "runbook", "FleetDriftCheckBlind"), "## Mitigation")
	}
	kubectl := filepath.Join(strings.TrimSpace(run(t, outside, "bash", repo.Path("tools/envtest-assets"))), "kubectl")
	for _, overlay := range []string{"openshift", "openshift-platform", "kube-prometheus-stack", "acm", "acm-canary"} {
		assert.Contains(t, run(t, outside, kubectl, "kustomize", bundle+"/deploy/overlays/"+overlay), "FleetDriftCheckBlind")
	}
	written, err := layout.ImageIndexFromPath(filepath.Join(outside, "image"))
	require.NoError(t, err)
	require.NoError(t, validate.Index(written))
	verifyImage(t, pushed)
}

func verifyImage(t *testing.T, pushed string) {
	t.Helper()
	reference, err := name.ParseReference(pushed)
	require.NoError(t, err)
	index, err := remote.Index(reference)
	require.NoError(t, err)
	images, err := partial.FindImages(index, func(d v1.Descriptor) bool { return d.Platform.Architecture == runtime.GOARCH })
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
