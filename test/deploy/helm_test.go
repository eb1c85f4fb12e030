package deploy

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

var stacks = []string{"openshift", "openshift-platform", "kube-prometheus-stack"}

// sharedNamespace is where the tests install the chart.
const sharedNamespace = "mon"

// helm runs Helm in that namespace. Values, if there are any, are YAML.
func helm(t *testing.T, values string, args ...string) (string, error) {
	t.Helper()
	command := exec.CommandContext(t.Context(), repo.Path("tools/helm"), append(args, "--namespace", sharedNamespace)...)
	if values != "" {
		command.Args, command.Stdin = append(command.Args, "--values", "-"), strings.NewReader(values)
	}
	var stderr bytes.Buffer
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("helm %s: %w: %s", args[0], err, &stderr)
	}
	return string(output), nil
}

func rendered(t *testing.T, values string) cases.Objects {
	t.Helper()
	text, err := helm(t, values, "template", "fleetdrift", repo.Path("deploy/chart"))
	require.NoError(t, err)
	return cases.Parse(t, text)
}

// release installs or upgrades the chart, and returns its notes and objects.
func release(t *testing.T, server *apiserver.Server, values string) (notes string, objects cases.Objects) {
	t.Helper()
	notes, err := helm(t, values, "upgrade", "--install", "fleetdrift", repo.Path("deploy/chart"), "--kubeconfig", server.Kubeconfig)
	require.NoError(t, err)
	text, err := helm(t, "", "get", "manifest", "fleetdrift", "--kubeconfig", server.Kubeconfig)
	require.NoError(t, err)
	return notes, cases.Parse(t, text)
}

func exporterMay(t *testing.T, server *apiserver.Server, verb, resource string) bool {
	t.Helper()
	_, err := server.Kubectl(t.Context(), nil, "auth", "can-i", verb, resource, "-A", "--as=system:serviceaccount:"+sharedNamespace+":fleetdrift")
	return err == nil
}

func TestHelmInstallsUpgradesAndUninstallsInASharedNamespace(t *testing.T) {
	ownCheck := repo.Write(t, filepath.Join(t.TempDir(), "my check.yaml"), `{id: issuer_seen, help: h, subject: {apiVersion: cert-manager.io/v1, kind: Issuer},
 reasons: [{name: Seen, when: "true", message: m}]}`)
	checkValues := binary.Run(t, nil, "generate", "values", "--checks", ownCheck).Stdout

	for _, stack := range stacks {
		t.Run(stack, func(t *testing.T) {
			t.Parallel()
			server := startServer(t)
			server.Must(t, "create", "namespace", sharedNamespace)
			server.Must(t, "label", "namespace", sharedNamespace, "pod-security.kubernetes.io/enforce=restricted")
			server.Must(t, "-n", sharedNamespace, "create", "role", "prometheus-k8s", "--verb=get", "--resource=pods")
			others := func() string {
				return server.Must(t, "-n", sharedNamespace, "get", "namespace/"+sharedNamespace, "role/prometheus-k8s", "-o", "yaml")
			}
			before := others()
			require.NoError(t, server.Put(t.Context(), cases.Get(t, cases.DroppedCluster).Objects.With(
				cases.Parse(t, `{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: other, namespace: default}}`))...))

			notes, objects := release(t, server, "{stack: "+stack+", onCall: {groups: [on-call]}, manifestWorks: true}")
			assert.Contains(t, notes, " -n mon port-forward service/fleetdrift 9874")
			verifyPodIsRestricted(t, server, objects)
			p := startPod(t, server, objects)
			p.awaitMetrics(uncovered, `fleetdrift_kind_state{resource="manifestworks.work.open-cluster-management.io"`)
			verifyOnCallOpensThePage(t, server, p)

			_, objects = release(t, server, "stack: "+stack+"\npreset: managed\ncollectors: {nodes: false}\nimage: {tag: v2}\n"+checkValues)
			assert.Equal(t, "localhost/fleetdrift:v2", server.Must(t, "-n", sharedNamespace, "get", "deploy/fleetdrift", "-o", "jsonpath={..image}"))
			for resource, want := range map[string]bool{"manifestworks": false, "managedclusters": false, "policies": false, "kubeletconfigs": false, "clusteroperators": true} {
				assert.Equal(t, want, exporterMay(t, server, "list", resource), resource)
			}
			assert.False(t, exporterMay(t, server, "get", "configmaps"))
			startPod(t, server, objects).awaitMetrics(`fleetdrift_issuer_seen_seconds{name="other"`)
			assert.Contains(t, rulesIn(t, objects), "FleetDriftIssuerSeen")

			_, err := helm(t, "", "uninstall", "fleetdrift", "--kubeconfig", server.Kubeconfig)
			require.NoError(t, err)
			assert.NotContains(t, server.Must(t, "get", "-A", "clusterroles,clusterrolebindings,roles,rolebindings,deployments,configmaps"), "fleetdrift")
			assert.Equal(t, before, others())
		})
	}
}

// verifyOnCallOpensThePage takes the documented steps as a person who has no other right.
func verifyOnCallOpensThePage(t *testing.T, server *apiserver.Server, p *pod) {
	t.Helper()
	template := one[appsv1.Deployment](t, p.objects, "Deployment").Spec.Template
	running := corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	running.APIVersion, running.Kind, running.Name, running.Namespace = "v1", "Pod", "fleetdrift-1", sharedNamespace
	manifest, err := yaml.Marshal(running)
	require.NoError(t, err)
	server.Apply(t, manifest)
	server.Must(t, "-n", sharedNamespace, "patch", "pod", running.Name, "--subresource=status", "-p", `{"status": {"phase": "Running"}}`)

	person, err := server.Env.AddUser(envtest.User{Name: "person", Groups: []string{"on-call"}}, nil)
	require.NoError(t, err)
	kubeconfig := server.KubeconfigFor(t, &api.AuthInfo{ClientCertificateData: person.Config().CertData, ClientKeyData: person.Config().KeyData})
	_, err = server.Kubectl(t.Context(), nil, "--kubeconfig", kubeconfig, "-n", sharedNamespace, "port-forward", "service/fleetdrift", ":9874")
	require.ErrorContains(t, err, "does not have a host assigned", "every right was granted, and only the kubelet is missing")

	for question, want := range map[string]bool{"get /fleetdrift/findings": true, "create pods --subresource=portforward -n default": false, "get secrets -n mon": false} {
		_, err = server.Kubectl(t.Context(), nil, append([]string{"--kubeconfig", kubeconfig, "auth", "can-i"}, strings.Fields(question)...)...)
		assert.Equal(t, want, err == nil, question)
	}
}

func TestHelmAdoptsAnInstalledOverlay(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	server.Must(t, "create", "namespace", sharedNamespace)
	server.Apply(t, bytes.ReplaceAll(released(t, "openshift").Without("Namespace").YAML(t), []byte("namespace: fleetdrift\n"), []byte("namespace: mon\n")))
	_, err := helm(t, "", "install", "fleetdrift", repo.Path("deploy/chart"), "--take-ownership", "--force-conflicts", "--kubeconfig", server.Kubeconfig)
	require.NoError(t, err)
	assert.True(t, exporterMay(t, server, "list", "clusteroperators"))
}

func TestMistakesInValuesAreRefused(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		"replica: 1":                                                      "replica",
		"image: {tags: v1}":                                               "tags",
		"preset:":                                                         "preset",
		"alerts: {enabled: null}":                                         "enabled",
		"stack: openshift-user":                                           "stack",
		"collectors: {placements: false}":                                 "placements",
		"skipKinds: [Policies]":                                           "skipKinds",
		"resources: {requests: {mem: 1Gi}}":                               "mem",
		"checks: {files: {a.yaml: x}}":                                    "rights",
		"alerts: {disabled: [FleetDriftCheckBlnid]}":                      `there is no alert "FleetDriftCheckBlnid"`,
		"alerts: {severities: {FleetDriftCheckBlind: page}}":              "severities",
		"alerts: {thresholds: {FleetDriftCheckBlind: 15}}":                "thresholds",
		"alerts: {thresholds: {FleetDriftMachineBothActive/Typo: 1h}}":    "FleetDriftMachineBothActive/Typo",
		"alerts: {thresholds: {FleetDriftConsistencyBudgetBurnFast: 1h}}": "is not an alert with a threshold",
		"alerts: {labels: {reason: mine}}":                                "tells the alerts",
		"{stack: kube-prometheus-stack, route: {enabled: true}}":          "needs an OpenShift stack",
	} {
		_, err := helm(t, values, "template", repo.Path("deploy/chart"))
		assert.ErrorContains(t, err, want, values)
	}
}

func TestAMapWithoutEntriesChangesNothing(t *testing.T) {
	t.Parallel()
	const emptied = "{enabled: true, collectors: null, resources: null, checks: null, onCall: null, alerts: {thresholds: null, severities: null, labels: null, disabled: null}}"
	assert.Equal(t, rendered(t, "{}"), rendered(t, emptied))
}

func TestValuesReachThePodAndTheRoute(t *testing.T) {
	t.Parallel()
	objects := rendered(t, `
image: {repository: registry.example.com/f, digest: "sha256:ab"}
imagePullSecrets: [{name: login}]
replicas: 1
resources: {limits: {memory: 200Mi}}
nodeSelector: {infra: ""}
tolerations: [{key: infra, operator: Exists}]
route: {enabled: true}
`)
	deployment := one[appsv1.Deployment](t, objects, "Deployment")
	pod := deployment.Spec.Template.Spec
	assert.Equal(t, []string{"registry.example.com/f@sha256:ab", "login", "infra"}, []string{pod.Containers[0].Image, pod.ImagePullSecrets[0].Name, pod.Tolerations[0].Key})
	assert.Equal(t, map[string]string{"kubernetes.io/os": "linux", "infra": ""}, pod.NodeSelector)
	assert.Equal(t, int32(1), *deployment.Spec.Replicas)
	assert.Equal(t, "200Mi", pod.Containers[0].Resources.Requests.Memory().String(), "the default would exceed the limit")

	assert.Contains(t, string(objects.Only("Route").JSON(t)), `"termination":"reencrypt"`)
	assert.Contains(t, string(objects.Only("NetworkPolicy").JSON(t)), "policy-group.network.openshift.io/ingress")
	assert.NotContains(t, string(objects.Only("Role").JSON(t)), "portforward")
}
