// Package binary builds fleetdrift and runs it as a user would.
package binary

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// Path is the binary that Main built.
var Path string

// Main is the TestMain of a package that runs the binary. FLEETDRIFT_RACE builds it with the race detector.
func Main(m *testing.M) {
	directory, err := os.MkdirTemp("", "fleetdrift")
	if err != nil {
		panic(err)
	}
	Path = filepath.Join(directory, "fleetdrift")
	build := exec.CommandContext(context.Background(), "go", "build", "-ldflags=-s -w -X main.version=test", "-o", Path)
	if os.Getenv("FLEETDRIFT_RACE") != "" {
		// These are the flags of `make warm`. Without inlining, it compiles much sooner.
		build.Args, build.Env = append(build.Args, "-race", "-gcflags=all=-l -dwarf=false"), append(os.Environ(), "CGO_ENABLED=1", "GORACE=atexit_sleep_ms=0")
	}
	build.Args, build.Dir = append(build.Args, "./cmd/exporter"), repo.Path()
	status := 1
	if output, err := build.CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "%v\n%s", err, output)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(directory)
	os.Exit(status)
}

// Result is what a finished command left.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// Command never lets the binary find a cluster that the test did not give it.
func Command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, Path, args...)
	command.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull, "KUBERNETES_SERVICE_HOST=", "GORACE=atexit_sleep_ms=0")
	command.Dir = repo.Path()
	return command
}

// Run runs a command to its end, in the repository's root.
func Run(tb testing.TB, stdin io.Reader, args ...string) Result {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	command := Command(tb.Context(), args...)
	command.Stdin, command.Stdout, command.Stderr = stdin, &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		require.NoError(tb, err)
	}
	return Result{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// Check runs `check -o json`, which must be able to read its input.
func Check(tb testing.TB, args ...string) (report cases.Report, status int) {
	tb.Helper()
	result := Run(tb, nil, append([]string{"check", "-o", "json"}, args...)...)
	if !strings.Contains(result.Stderr, "no object was examined") {
		require.Contains(tb, []int{0, 1, 3}, result.Status, result.Stderr)
	}
	return cases.ParseReport(tb, result.Stdout), result.Status
}
