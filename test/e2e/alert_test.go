//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// receiver is the last status that each webhook was told of each alert.
type receiver struct {
	mu       sync.Mutex
	statuses map[string]string
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	var notification struct {
		Alerts []struct {
			Status string
			Labels map[string]string
		}
	}
	if err := json.NewDecoder(request.Body).Decode(&notification); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, alert := range notification.Alerts {
		// Alertmanager may announce the end of an alert that it had inhibited all along.
		if key := request.URL.Path + " " + alert.Labels["alertname"] + "/" + alert.Labels["reason"]; alert.Status == "firing" || r.statuses[key] != "" {
			r.statuses[key] = alert.Status
		}
	}
}

func (r *receiver) expect(t *testing.T, want map[string]string) {
	t.Helper()
	binary.Eventually(t, func(t *assert.CollectT) {
		r.mu.Lock()
		defer r.mu.Unlock()
		assert.Equal(t, want, maps.Clone(r.statuses))
	})
}

// startAlertmanager runs the example, with other URLs and shorter waits.
func startAlertmanager(t *testing.T) (address string, notified *receiver) {
	t.Helper()
	notified = &receiver{statuses: map[string]string{}}
	hooks := httptest.NewServer(notified)
	t.Cleanup(hooks.Close)
	config := strings.NewReplacer(
		"https://pager.example.com/hook", hooks.URL+"/page", "https://tickets.example.com/hook", hooks.URL+"/ticket",
		"group_wait: 30s", "group_wait: 2s", "group_interval: 5m", "group_interval: 1s",
	).Replace(string(repo.Read(t, "alerts/alertmanager.yaml")))
	require.NotContains(t, config, "example.com")
	return serve(t, program(t, "alertmanager", "prometheus-alertmanager"), config, "--storage.path="+t.TempDir(), "--cluster.listen-address="), notified
}

// startMonitoring runs Prometheus with the rules that some settings give, and Alertmanager.
func startMonitoring(t *testing.T, settings string, exporters ...*binary.Exporter) (prometheus, alertmanager string, notified *receiver) {
	t.Helper()
	alertmanager, notified = startAlertmanager(t)
	settingsFile := repo.Write(t, filepath.Join(t.TempDir(), "settings.yaml"), settings)
	rules := repo.Write(t, filepath.Join(t.TempDir(), "rules.yaml"), binary.Run(t, nil, "generate", "rules", "--plain", "--settings", settingsFile).Stdout)
	targets := make([]string, len(exporters))
	for i, exporter := range exporters {
		targets[i] = strconv.Quote(exporter.Address)
	}
	return startPrometheus(t, fmt.Sprintf(`
global: {%s}
rule_files: [%q]
alerting: {alertmanagers: [{static_configs: [{targets: [%q]}]}]}
scrape_configs: [{job_name: fleetdrift, static_configs: [{targets: [%s]}]}]`, everySecond, rules, alertmanager, strings.Join(targets, ", "))), alertmanager, notified
}

// The findings begin while the exporters watch, so their old timestamps do not count.
const scaledDown = `
lookback: 4s
for: 5s
keepFiringFor: 2s
thresholds: {FleetDriftProvisioningRequestDisagreement: 1s, FleetDriftImageRegistryDeadlocked: 1s, FleetDriftImageRegistryMisconfigured: 8s}
`

func TestFromObjectsToAWebhookAndBack(t *testing.T) {
	t.Parallel()
	server := apiserver.Start(t, apiserver.BuiltInKinds()...)
	a, b := binary.Serve(t, "--kubeconfig", server.Kubeconfig), binary.Serve(t, "--kubeconfig", server.Kubeconfig)
	prometheus, alertmanager, notified := startMonitoring(t, scaledDown, a, b)

	require.NoError(t, server.Put(t.Context(), cases.Get(t, cases.HiddenInstall).Objects.With(cases.Get(t, cases.DroppedCluster).Objects)...))
	want := map[string]string{
		"/ticket FleetDriftProvisioningRequestDisagreement/FailureNotReported": "firing",
		"/page FleetDriftImageRegistryDeadlocked/Deadlocked":                   "firing",
		"/ticket FleetDriftObjectFailed/Offline":                               "firing",
	}
	notified.expect(t, want)
	binary.Eventually(t, func(t *assert.CollectT) {
		assert.Contains(t, query(t, prometheus, `ALERTS{alertstate="firing"}`, "reason"), "UnreachableNotTolerated")
		_, inhibited := binary.Fetch(t, http.DefaultClient, "http://"+alertmanager+"/api/v2/alerts?active=false")
		assert.Contains(t, inhibited, "FleetDriftImageRegistryMisconfigured")
	})

	require.NoError(t, server.Put(t.Context(), cases.Get(t, cases.InstallDone).Objects...))
	want["/ticket FleetDriftProvisioningRequestDisagreement/FailureNotReported"] = "resolved"
	notified.expect(t, want)
}

func TestTheOtherInhibitionsStayWithinTheirObjectAndCluster(t *testing.T) {
	t.Parallel()
	alertmanager, notified := startAlertmanager(t)
	// The reason of each target says whether it should get through.
	alerts := []string{
		`"alertname": "FleetDriftProvisioningRequestDisagreement", "reason": "InstalledAfterTimeout", "name": "a"`,
		`"alertname": "FleetDriftProvisioningRequestFailed", "reason": "muted", "name": "a"`,
		`"alertname": "FleetDriftProvisioningRequestFailed", "reason": "otherRequest", "name": "b"`,
		`"alertname": "FleetDriftConsistencyBudgetBurnFast", "check": "a", "managed_cluster": "a"`,
		`"alertname": "FleetDriftConsistencyBudgetBurnSlow", "reason": "muted", "check": "a", "managed_cluster": "a"`,
		`"alertname": "FleetDriftConsistencyBudgetBurnSlow", "reason": "otherCluster", "check": "a", "managed_cluster": "b"`,
	}
	body := strings.NewReader(`[{"labels": {` + strings.Join(alerts, `}}, {"labels": {`) + `}}]`)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+alertmanager+"/api/v2/alerts", body)
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())

	notified.expect(t, map[string]string{
		"/ticket FleetDriftProvisioningRequestDisagreement/InstalledAfterTimeout": "firing",
		"/ticket FleetDriftProvisioningRequestFailed/otherRequest":                "firing",
		"/ticket FleetDriftConsistencyBudgetBurnFast/":                            "firing",
		"/ticket FleetDriftConsistencyBudgetBurnSlow/otherCluster":                "firing",
	})
}

func TestAnOldFindingThatIsSeenBrieflyNeverPages(t *testing.T) {
	t.Parallel()
	server, incident := apiserver.Start(t, apiserver.BuiltInKinds()...), cases.Get(t, "refinements/healthy-offline-is-no-deadlock").Objects.Without("KlusterletConfig")
	require.NoError(t, server.Put(t.Context(), incident.With(cases.Get(t, cases.HiddenInstall).Objects)...))
	prometheus, _, notified := startMonitoring(t, "lookback: 6s\nfor: 20s\nkeepFiringFor: 12s", binary.Serve(t, "--kubeconfig", server.Kubeconfig))

	const deadlocked = `ALERTS{alertname="FleetDriftImageRegistryDeadlocked"}`
	binary.Eventually(t, func(t *assert.CollectT) {
		assert.Contains(t, query(t, prometheus, deadlocked, "alertstate"), "pending")
		assert.NotEmpty(t, query(t, prometheus, `count_over_time(fleetdrift_image_registry_cluster_uncovered_seconds[1m]) >= 3`, "reason"))
	})
	require.NoError(t, server.Remove(t.Context(), incident...))

	// The finding that stands was seen first at the same time, so the page would have come with its ticket.
	notified.expect(t, map[string]string{"/ticket FleetDriftProvisioningRequestDisagreement/FailureNotReported": "firing"})
	binary.Eventually(t, func(t *assert.CollectT) { assert.Empty(t, query(t, prometheus, deadlocked, "alertstate")) })
	assert.NotContains(t, query(t, prometheus, "last_over_time("+deadlocked+"[10m])", "alertstate"), "firing")
}
