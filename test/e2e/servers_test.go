//go:build e2e

// Package e2e runs the built binary with a real Prometheus, Alertmanager and browser.
package e2e

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestMain(m *testing.M) { binary.Main(m) }

// program finds the first of the names that distributions give a program.
func program(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("%s is not installed; .ci/run installs it on Debian", names[0])
	return ""
}

// serve runs Prometheus or Alertmanager, and returns its address once it is ready.
func serve(t *testing.T, path, config string, args ...string) string {
	t.Helper()
	address, file := binary.FreeAddress(t), repo.Write(t, filepath.Join(t.TempDir(), "config.yaml"), config)
	binary.Start(t, exec.CommandContext(context.Background(), path, append(args, "--config.file="+file, "--web.listen-address="+address)...))
	binary.Eventually(t, func(t *assert.CollectT) {
		status, _ := binary.Fetch(t, http.DefaultClient, "http://"+address+"/-/ready")
		assert.Equal(t, http.StatusOK, status)
	})
	return address
}

const everySecond = "scrape_interval: 1s, scrape_timeout: 1s, evaluation_interval: 1s"

func startPrometheus(t *testing.T, config string) string {
	t.Helper()
	return serve(t, program(t, "prometheus"), config, "--storage.tsdb.path="+t.TempDir())
}

// query returns the values of an expression by one label.
func query(t require.TestingT, prometheus, expr, label string) map[string]string {
	var response struct {
		Data struct {
			Result []struct {
				Metric map[string]string
				Value  [2]json.Number
			}
		}
	}
	_, body := binary.Fetch(t, http.DefaultClient, "http://"+prometheus+"/api/v1/query?query="+url.QueryEscape(expr))
	require.NoError(t, json.Unmarshal([]byte(body), &response))
	values := map[string]string{}
	for _, series := range response.Data.Result {
		values[series.Metric[label]] = series.Value[1].String()
	}
	return values
}

func TestPromtoolAcceptsTheRules(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), program(t, "promtool"), "check", "rules", "--lint-fatal",
		repo.Path("alerts/rules.yaml"), repo.Path("deploy/overlays/acm/merge/hub-rules.yaml")).CombinedOutput()
	assert.NoError(t, err, string(output))
}
