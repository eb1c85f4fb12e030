package deploy

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// managedCluster is what ACM's templates can know of a cluster.
type managedCluster struct {
	ManagedClusterName   string
	ManagedClusterLabels map[string]string
	topology             string
}

var (
	singleNode = managedCluster{"1234", map[string]string{"vendor": "OpenShift"}, "SingleReplica"}
	theHub     = managedCluster{"central", map[string]string{"vendor": "OpenShift", "local-cluster": "true"}, "HighlyAvailable"}
)

// resolve stands in for ACM's go-template-utils, which runs Go templates over
// an object's YAML, after it has removed the quotes around any that has toInt.
func resolve[Found any](t *testing.T, object *unstructured.Unstructured, left, right string, cluster managedCluster, found Found) *unstructured.Unstructured {
	t.Helper()
	text := regexp.MustCompile(`: '(\{\{.*\| toInt.*\}\})'`).ReplaceAllString(string(strictyaml.Encode(object.Object)), ": $1")
	parsed, err := template.New("").Delims(left, right).Funcs(template.FuncMap{
		"lookup":   func(_, _, _, _ string) Found { return found },
		"toInt":    func(n int) int { return n },
		"default":  func(fallback, value string) string { return cmp.Or(value, fallback) },
		"contains": func(part, whole string) bool { return strings.Contains(whole, part) },
	}).Parse(text)
	require.NoError(t, err)
	var resolved bytes.Buffer
	require.NoError(t, parsed.Execute(&resolved, cluster))
	return cases.Parse(t, resolved.Bytes())[0]
}

// configurationPolicy is one template of a Policy.
type configurationPolicy struct {
	Metadata metav1.ObjectMeta
	Spec     struct {
		Templates []struct{ ObjectDefinition *unstructured.Unstructured } `json:"object-templates"`
	}
}

func templatesOf(t *testing.T, policy cases.Objects) (all []configurationPolicy) {
	t.Helper()
	var decoded struct {
		Spec struct {
			Templates []struct{ ObjectDefinition configurationPolicy } `json:"policy-templates"`
		}
	}
	require.NoError(t, yaml.Unmarshal(policy.JSON(t), &decoded))
	for _, each := range decoded.Spec.Templates {
		all = append(all, each.ObjectDefinition)
	}
	return all
}

// copyFor returns a cluster's copy of a Policy.
func copyFor(t *testing.T, cluster managedCluster, hub cases.Objects, name string) cases.Objects {
	t.Helper()
	claims := []map[string]string{{"name": "id.k8s.io", "value": "x"}, {"name": "controlplanetopology.openshift.io", "value": cluster.topology}}
	return cases.Objects{resolve(t, hub.Only("Policy/" + name)[0], "{{hub", "hub}}", cluster, map[string]map[string][]map[string]string{"status": {"clusterClaims": claims}})}
}

// rolledOut returns what the Policies enforce on a cluster.
func rolledOut(t *testing.T, cluster managedCluster, hub cases.Objects, policies ...string) (objects cases.Objects) {
	t.Helper()
	for _, name := range policies {
		configuration := templatesOf(t, copyFor(t, cluster, hub, name))[0]
		assert.Equal(t, name, configuration.Metadata.Name, "another name would delete what the last one made")
		assert.Equal(t, "true", configuration.Metadata.Annotations["policy.open-cluster-management.io/disable-templates"])
		for _, each := range configuration.Spec.Templates {
			objects = append(objects, each.ObjectDefinition)
		}
	}
	return objects
}

func TestThePolicyFitsEachCluster(t *testing.T) {
	t.Parallel()
	hub := buildOver(t, "resources: [DEPLOY/overlays/acm]\nimages: [{name: localhost/fleetdrift, newName: registry.example.com/f, newTag: v1}]")
	const sizeInTheLastRelease = 52_465
	assert.Less(t, len(copyFor(t, singleNode, hub, "fleetdrift").JSON(t)), sizeInTheLastRelease)

	small, large := rolledOut(t, singleNode, hub, "fleetdrift"), rolledOut(t, theHub, hub, "fleetdrift", "fleetdrift-hub")
	assert.Subset(t, identities(small), identities(rolledOut(t, singleNode, released(t, "acm"), "fleetdrift")), "the others would be deleted")
	assert.Equal(t, "management", small[0].GetAnnotations()["workload.openshift.io/allowed"], "the namespace comes first")
	for want, objects := range map[string]cases.Objects{"1234 1 64Mi --preset=managed": small, "central 2 256Mi --preset=hub": large} {
		deployment := one[appsv1.Deployment](t, objects, "Deployment")
		container := deployment.Spec.Template.Spec.Containers[0]
		assert.Equal(t, "registry.example.com/f:v1", container.Image)
		assert.Contains(t, deployment.Spec.Template.Annotations, "target.workload.openshift.io/management")
		for _, rules := range rulesIn(t, objects) {
			if rules[0].Alert != "" {
				assert.Equal(t, want, fmt.Sprint(rules[0].Labels["cluster"], " ", *deployment.Spec.Replicas, " ", container.Resources.Requests.Memory(), " ", container.Args[len(container.Args)-1]))
			}
		}
	}
	whole, onHub := rulesIn(t, build(t, overlayPath("openshift"))), rulesIn(t, large)
	for name, rules := range whole {
		assert.Len(t, onHub[name], len(rules), "the hub has %s, and not twice", name)
	}
	assert.NotRegexp(t, "open-cluster-management|hive|configmaps", string(small.Only("ClusterRole").JSON(t)))
}

func TestTheExporterRunsAsThePoliciesInstallIt(t *testing.T) {
	t.Parallel()
	server, hub := startServer(t), build(t, overlayPath("acm"))
	require.NoError(t, server.Put(t.Context(), cases.Get(t, cases.DroppedCluster).Objects...))
	small := rolledOut(t, singleNode, hub, "fleetdrift")
	server.Apply(t, small.YAML(t))
	verifyPodIsRestricted(t, server, small)
	startPod(t, server, small).awaitMetrics()

	large := rolledOut(t, theHub, hub, "fleetdrift", "fleetdrift-hub")
	server.Apply(t, large.YAML(t))
	startPod(t, server, large).awaitMetrics(uncovered)
}

func TestTheInformPolicyReportsAlertsThatStayOnTheirCluster(t *testing.T) {
	wanted := templatesOf(t, build(t, overlayPath("acm")).Only("Policy/fleetdrift-monitoring-enabled"))[1].Spec.Templates[0].ObjectDefinition
	type configMap = map[string]map[string]string
	withCA := func(name string) configMap {
		return configMap{"data": {"config.yaml": "prometheus: {additionalAlertmanagerConfigs: [{tlsConfig: {ca: {name: " + name + "}}}]}"}}
	}
	for want, found := range map[string][]configMap{
		"user-workload-monitoring-config":     {withCA("hub-alertmanager-router-ca"), withCA("obs-alertmanager-mtls-ca-1a2b")},
		"alerts-are-not-forwarded-to-the-hub": {nil, {"data": {"other": ""}}, withCA("our-own-ca")},
	} {
		for _, each := range found {
			assert.Equal(t, want, resolve(t, wanted, "{{", "}}", singleNode, each).GetName(), each)
		}
	}
}

// policiesFor returns the Policies that the hub's bindings give a cluster with these labels.
func policiesFor(t *testing.T, server *apiserver.Server, clusterLabels string) (policies []string) {
	t.Helper()
	set, err := labels.ConvertSelectorToLabelsMap("vendor=OpenShift," + clusterLabels)
	require.NoError(t, err)
	query := func(what, path string) string {
		return server.Must(t, "-n", "fleetdrift-policies", "get", what, "-o", "jsonpath="+path)
	}
	for binding := range strings.Lines(query("placementbindings", `{range .items[*]}{.placementRef.name} {.subjects[*].name}{"\n"}{end}`)) {
		names := strings.Fields(binding)
		var required labels.Set
		require.NoError(t, yaml.Unmarshal([]byte(query("placements/"+names[0], "{.spec.predicates[0].requiredClusterSelector.labelSelector.matchLabels}")), &required))
		if required.AsSelector().Matches(set) {
			policies = append(policies, names[1:]...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(policies)))
}

func TestACanaryWidensAndNoOverlayNarrowsARollout(t *testing.T) {
	t.Parallel()
	server, both := startServer(t), []string{"fleetdrift", "fleetdrift-monitoring-enabled"}
	server.Must(t, "create", "namespace", "open-cluster-management-observability")
	server.Must(t, "apply", "-k", overlayPath("acm-canary"))
	assert.Empty(t, policiesFor(t, server, "name=a"))
	assert.Equal(t, both, policiesFor(t, server, "fleetdrift.io/canary=true"))
	assert.ElementsMatch(t, append(both, "fleetdrift-hub"), policiesFor(t, server, "local-cluster=true"))

	upgrade(t, server, "acm")
	assert.Equal(t, both, policiesFor(t, server, "name=a"))
	server.Must(t, "apply", "-k", overlayPath("acm-canary"))
	assert.Equal(t, both, policiesFor(t, server, "name=a"))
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
