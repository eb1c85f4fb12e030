package deploy

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// rolledOut returns what the policy enforces, and its ConfigurationPolicy's annotations.
func rolledOut(t *testing.T, hub cases.Objects) (objects cases.Objects, annotations map[string]string) {
	t.Helper()
	var policy struct {
		Spec struct {
			Templates []struct {
				ObjectDefinition struct {
					Metadata struct{ Annotations map[string]string }
					Spec     struct {
						Templates []struct{ ObjectDefinition *unstructured.Unstructured } `json:"object-templates"`
					}
				}
			} `json:"policy-templates"`
		}
	}
	require.NoError(t, yaml.Unmarshal(hub.Only("Policy/fleetdrift").JSON(t), &policy))
	configuration := policy.Spec.Templates[0].ObjectDefinition
	for _, template := range configuration.Spec.Templates {
		objects = append(objects, template.ObjectDefinition)
	}
	return objects, configuration.Metadata.Annotations
}

func TestThePolicyHoldsTheClusterOverlayVerbatim(t *testing.T) {
	objects, annotations := rolledOut(t, build(t, overlayPath("acm")))
	assert.ElementsMatch(t, build(t, overlayPath("acm/cluster")), objects)
	assert.Equal(t, "Namespace", objects[0].GetKind())
	assert.Equal(t, "true", annotations["policy.open-cluster-management.io/disable-templates"])

	objects, _ = rolledOut(t, buildOver(t, "resources: [DEPLOY/overlays/acm]\nimages: [{name: localhost/fleetdrift, newName: registry.example.com/f, newTag: v1}]"))
	assert.Equal(t, "registry.example.com/f:v1", one[appsv1.Deployment](t, objects, "Deployment").Spec.Template.Spec.Containers[0].Image)
}

func TestTheAllowlistTakesEveryMetricAndRecord(t *testing.T) {
	allowlist := one[corev1.ConfigMap](t, build(t, overlayPath("acm/cluster")), "ConfigMap/observability-metrics-custom-allowlist")
	match := regexp.MustCompile(`__name__=~"(fleetdrift[^"]+)"`).FindStringSubmatch(allowlist.Data["uwl_metrics_list.yaml"])
	assert.Contains(t, string(repo.Read(t, "deploy/overlays/acm/merge/scrape-configs.yaml")), match[0])
	for _, name := range regexp.MustCompile(`(?m)record: (\S+)`).FindAllSubmatch(repo.Read(t, "alerts/rules.yaml"), -1) {
		assert.Regexp(t, "^"+match[1]+"$", string(name[1]))
	}
	assert.Regexp(t, "^"+match[1]+"$", "fleetdrift_findings")
}

func TestTheHubOverlayOwnsNoSingletonAndItsPlacementHasNoFault(t *testing.T) {
	t.Parallel()
	for _, o := range build(t, overlayPath("acm")).Only("ConfigMap") {
		assert.Regexp(t, "^fleetdrift-dashboard-", o.GetName())
		assert.Equal(t, "true", o.GetLabels()["grafana-custom-dashboard"])
	}
	server := startServer(t)
	server.Must(t, "create", "namespace", "open-cluster-management-observability")
	server.Must(t, "apply", "-k", overlayPath("acm"))

	// One of these clusters is unreachable, and is decided all the same.
	fleet := cases.Get(t, "placement/incident-after-toleration-added").Objects
	require.NoError(t, server.Put(t.Context(), fleet.Only("ManagedCluster").With(
		fleet.Only("ManagedClusterSet").Patch(t, "ManagedClusterSet", `{metadata: {name: global}, spec: {clusterSelector: {selectorType: LabelSelector, labelSelector: {}}}}`),
		fleet.Only("PlacementDecision").Patch(t, "PlacementDecision",
			`{metadata: {namespace: fleetdrift-policies, labels: {cluster.open-cluster-management.io/placement: fleetdrift}}}`),
	)...))
	report, status := binary.Check(t, "--kubeconfig", server.Kubeconfig, "--fail-on", "info",
		"--ignore", "policy_replica_mismatch/NotReplicated", "--ignore", "object_failed/Offline") // No propagator runs here.
	assert.Zero(t, status, report.Findings)
	assert.Contains(t, binary.Run(t, nil, "explain", "placement", "fleetdrift-policies/fleetdrift", "depot-311", "--kubeconfig", server.Kubeconfig).Stdout, "admitted")
}
