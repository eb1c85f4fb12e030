//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestTwoFederatedClustersStayApartInTheRollUps(t *testing.T) {
	t.Parallel()
	// Both have the same finding on an object of the same name.
	shared := cases.Get(t, cases.NoProviderType).Objects
	var leaves []string
	for cluster, objects := range map[string]cases.Objects{"east": shared, "west": shared.With(cases.Get(t, cases.DroppedCluster).Objects)} {
		server := apiserver.Start(t, apiserver.BuiltInKinds()...)
		require.NoError(t, server.Put(t.Context(), objects...))
		leaves = append(leaves, startPrometheus(t, fmt.Sprintf(`
global: {%s, external_labels: {cluster: %s}}
scrape_configs: [{job_name: fleetdrift, static_configs: [{targets: [%q]}]}]`, everySecond, cluster, binary.Serve(t, "--kubeconfig", server.Kubeconfig).Address)))
	}

	scrapeConfig := cases.Parse(t, repo.Read(t, "deploy/overlays/acm/merge/scrape-configs.yaml")).Only("ScrapeConfig/fleetdrift")[0]
	matches, _, err := unstructured.NestedStringSlice(scrapeConfig.Object, "spec", "params", "match[]")
	require.NoError(t, err)
	hub := startPrometheus(t, fmt.Sprintf(`
global: {%s}
rule_files: [%q]
scrape_configs:
  - {job_name: federate, honor_labels: true, metrics_path: /federate, params: {"match[]": [%q]}, static_configs: [{targets: [%q, %q]}]}`,
		everySecond, repo.Path("deploy/overlays/acm/merge/hub-rules.yaml"), matches[0], leaves[0], leaves[1]))

	binary.Eventually(t, func(t *assert.CollectT) {
		assert.Equal(t, map[string]string{"east": "1", "west": "3"}, query(t, hub, `cluster:fleetdrift_findings:sum{severity="warning"}`, "cluster"))
		assert.Equal(t, map[string]string{"east": "0", "west": "1"}, query(t, hub, `cluster:fleetdrift_findings:sum{severity="critical"}`, "cluster"))
		assert.Equal(t, map[string]string{"critical": "1", "warning": "4", "info": "1"}, query(t, hub, "fleet:fleetdrift_findings:sum", "severity"))
		assert.Equal(t, map[string]string{"": "2"}, query(t, hub, "fleet:fleetdrift_clusters_reporting:count", ""))
	})
}
