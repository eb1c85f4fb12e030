package binary

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

// Eventually waits for all assertions of a function to hold. Its limit is the
// longest that fleetdrift may take to recover from anything.
func Eventually(tb testing.TB, assertions func(*assert.CollectT)) {
	tb.Helper()
	require.EventuallyWithT(tb, assertions, time.Minute, 100*time.Millisecond)
}

// Process is a server that runs until the test ends.
type Process struct {
	Command *exec.Cmd
	// Stop sends SIGTERM, and returns the exit status.
	Stop func() int

	logFile string
}

// Start logs the process's output if the test fails.
func Start(tb testing.TB, command *exec.Cmd) *Process {
	tb.Helper()
	p := &Process{Command: command, logFile: filepath.Join(tb.TempDir(), "log")}
	output, err := os.Create(p.logFile)
	require.NoError(tb, err)
	defer output.Close()
	command.Stdout, command.Stderr = output, output
	require.NoError(tb, command.Start())
	p.Stop = sync.OnceValue(func() int {
		_ = command.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(30*time.Second, func() { _ = command.Process.Kill() }).Stop()
		_ = command.Wait() // the status says it all
		return command.ProcessState.ExitCode()
	})
	tb.Cleanup(func() {
		if p.Stop(); tb.Failed() {
			tb.Logf("%s logged:\n%s", command.Path, p.Log())
		}
	})
	return p
}

// Log returns all output so far.
func (p *Process) Log() string {
	content, _ := os.ReadFile(p.logFile)
	return string(content)
}

// FreeAddress returns a loopback address that nothing listens on.
func FreeAddress(tb testing.TB) string {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	defer listener.Close()
	return listener.Addr().String()
}

// Exporter is a running `serve`.
type Exporter struct {
	*Process
	Address string
}

var listening = regexp.MustCompile(`msg="Listening on".* address=(\S+)`)

// Serve starts the exporter on a free port. At the end of the test it must still
// be alive, and SIGTERM must end it with status 0, which a data race would not.
func Serve(tb testing.TB, args ...string) *Exporter {
	tb.Helper()
	e := &Exporter{Process: Start(tb, Command(context.Background(), append(args, "--web.listen-address=127.0.0.1:0")...))}
	tb.Cleanup(func() { assert.Zero(tb, e.Stop(), "exit status") })
	Eventually(tb, func(t *assert.CollectT) {
		match := listening.FindStringSubmatch(e.Log())
		require.NotNil(t, match)
		e.Address = match[1]
	})
	return e
}

// Fetch makes one request. Each header is a name followed by a value.
func Fetch(t require.TestingT, client *http.Client, url string, headers ...string) (status int, body string) {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, url, nil)
	require.NoError(t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := client.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(content)
}

// Status requests a path over plain HTTP.
func (e *Exporter) Status(t require.TestingT, path string) int {
	status, _ := Fetch(t, http.DefaultClient, "http://"+e.Address+path)
	return status
}

// Get returns a path that must be there.
func (e *Exporter) Get(t require.TestingT, path string) string {
	status, body := Fetch(t, http.DefaultClient, "http://"+e.Address+path)
	require.Equal(t, http.StatusOK, status, body)
	return body
}

// Report returns /api/findings, once the exporter is ready.
func (e *Exporter) Report(t require.TestingT) cases.Report {
	e.Get(t, "/readyz")
	return cases.ParseReport(t, e.Get(t, "/api/findings"))
}

// Series returns the values of the series that start with prefix, none of which may repeat.
func (e *Exporter) Series(t require.TestingT, prefix string) map[string]float64 {
	values := map[string]float64{}
	for line := range strings.Lines(e.Get(t, "/metrics")) {
		if strings.HasPrefix(line, prefix) {
			cut := strings.LastIndexByte(line, ' ')
			value, err := strconv.ParseFloat(strings.TrimSpace(line[cut:]), 64)
			require.NoError(t, err)
			require.NotContains(t, values, line[:cut])
			values[line[:cut]] = value
		}
	}
	return values
}
