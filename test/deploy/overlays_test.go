// Package deploy proves the manifests on a real API server.
package deploy

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestMain(m *testing.M) { binary.Main(m) }

// clusterOverlays each install the exporter. The first is what the ACM policy holds.
var clusterOverlays = append([]string{"acm/cluster"}, stacks...)

func overlayPath(name string) string { return repo.Path("deploy/overlays", name) }

func build(t *testing.T, directory string) cases.Objects {
	t.Helper()
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), directory)
	require.NoError(t, err)
	text, err := built.AsYaml()
	require.NoError(t, err)
	return cases.Parse(t, text)
}

// buildOver builds a user's kustomization, in which DEPLOY stands for the deploy directory.
func buildOver(t *testing.T, kustomization string) cases.Objects {
	t.Helper()
	directory, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	deploy, err := filepath.Rel(directory, repo.Path("deploy"))
	require.NoError(t, err)
	repo.Write(t, filepath.Join(directory, "kustomization.yaml"), strings.ReplaceAll(kustomization, "DEPLOY", deploy))
	return build(t, directory)
}

// one decodes the one object that matches, and refuses any field that its type lacks.
func one[T any](t *testing.T, objects cases.Objects, selector string) (typed T) {
	t.Helper()
	require.Len(t, objects.Only(selector), 1, selector)
	require.NoError(t, yaml.UnmarshalStrict(objects.Only(selector).JSON(t), &typed))
	return typed
}

// startServer has the CRDs of the platforms, but neither machine namespace.
func startServer(t *testing.T) *apiserver.Server {
	t.Helper()
	return apiserver.Start(t, append(apiserver.BuiltInKinds(),
		object.Kind{Group: "monitoring.coreos.com", Version: "v1", Name: "ServiceMonitor", Resource: "servicemonitors"},
		object.Kind{Group: "monitoring.coreos.com", Version: "v1", Name: "PrometheusRule", Resource: "prometheusrules"},
		object.Kind{Group: "cert-manager.io", Version: "v1", Name: "Issuer", Resource: "issuers"},
		object.Kind{Group: "cert-manager.io", Version: "v1", Name: "Certificate", Resource: "certificates"},
	)...)
}

// released returns what an overlay installed in the last release.
func released(t *testing.T, overlay string) cases.Objects {
	t.Helper()
	return cases.Parse(t, repo.Read(t, "test/deploy/testdata/released-"+overlay+".yaml"))
}

func identities(objects cases.Objects) (all []string) {
	for _, o := range objects {
		all = append(all, o.GetKind()+" "+o.GetNamespace()+"/"+o.GetName())
	}
	return all
}

// upgrade applies an overlay over its last release.
func upgrade(t *testing.T, server *apiserver.Server, overlay string) {
	t.Helper()
	assert.Subset(t, identities(build(t, overlayPath(overlay))), identities(released(t, overlay)), "apply deletes nothing, so these would be left behind")
	server.Apply(t, released(t, overlay).YAML(t))
	server.Must(t, "apply", "-k", overlayPath(overlay))
}

func TestWhatSilentlyBreaksOnEachPlatform(t *testing.T) {
	for _, name := range clusterOverlays {
		objects := build(t, overlayPath(name))
		rule, monitor := one[monitoringv1.PrometheusRule](t, objects, "PrometheusRule"), one[monitoringv1.ServiceMonitor](t, objects, "ServiceMonitor")
		service, namespace := one[corev1.Service](t, objects, "Service"), one[corev1.Namespace](t, objects, "Namespace")
		pod, endpoint := one[appsv1.Deployment](t, objects, "Deployment").Spec.Template, monitor.Spec.Endpoints[0]

		assert.Equal(t, []string{namespace.Name, namespace.Name}, []string{rule.Namespace, monitor.Namespace}, name)
		assert.Equal(t, "leaf-prometheus", rule.Labels["openshift.io/prometheus-rule-evaluation-scope"], name)
		assert.Subset(t, service.Labels, monitor.Spec.Selector.MatchLabels, name)
		assert.Subset(t, pod.Labels, service.Spec.Selector, name)
		assert.Equal(t, service.Spec.Ports[0].Name, endpoint.Port, name)
		assert.Equal(t, service.Name+"."+service.Namespace+".svc", *endpoint.TLSConfig.ServerName, name)
		assert.Nil(t, pod.Spec.SecurityContext.RunAsUser, name)

		platform := name == "openshift-platform"
		assert.Equal(t, platform, namespace.Labels["openshift.io/cluster-monitoring"] == "true", name)
		assert.Equal(t, platform, endpoint.TLSConfig.CAFile+endpoint.TLSConfig.CertFile != "", "only the platform may name files")
	}

	stack := build(t, overlayPath("kube-prometheus-stack"))
	var dashboards int
	for _, o := range stack {
		assert.Equal(t, "kube-prometheus-stack", o.GetLabels()["release"], o.GetName())
		if o.GetLabels()["grafana_dashboard"] == "1" {
			dashboards++
		}
	}
	assert.Equal(t, 6, dashboards)
}

func TestTheExporterMayOnlyRead(t *testing.T) {
	for _, rule := range one[rbacv1.ClusterRole](t, build(t, overlayPath("openshift")), "ClusterRole/fleetdrift").Rules {
		switch {
		case len(rule.ResourceNames) > 0:
			assert.Equal(t, []string{"get", "customresourcedefinitions"}, append(rule.Verbs, rule.Resources...))
		case slices.Contains(rule.Resources, "configmaps"):
			assert.Equal(t, []string{"get", "configmaps"}, append(rule.Verbs, rule.Resources...))
		default:
			assert.Equal(t, []string{"list", "watch"}, rule.Verbs)
		}
		assert.NotRegexp(t, `\*|secrets|manifestworks`, rule.String()[1:])
	}
}

func TestTheCustomChecksComponentMountsWhatItNames(t *testing.T) {
	objects := buildOver(t, "resources: [DEPLOY/overlays/openshift]\ncomponents: [DEPLOY/components/custom-checks]")
	pod := one[appsv1.Deployment](t, objects, "Deployment").Spec.Template.Spec
	mount, volume := pod.Containers[0].VolumeMounts[2], pod.Volumes[2]
	assert.Contains(t, pod.Containers[0].Args, "--checks="+mount.MountPath)
	assert.Equal(t, []string{mount.Name, "fleetdrift-checks"}, []string{volume.Name, volume.ConfigMap.Name})
}

func TestManifestWorksTakeAFlagAndARoleOfTheirOwn(t *testing.T) {
	objects := buildOver(t, "resources: [DEPLOY/overlays/openshift]\ncomponents: [DEPLOY/components/manifest-works]")
	assert.Contains(t, one[appsv1.Deployment](t, objects, "Deployment").Spec.Template.Spec.Containers[0].Args, "--delivery.manifest-works")
	assert.Equal(t, []string{"manifestworks"}, one[rbacv1.ClusterRole](t, objects, "ClusterRole/fleetdrift-manifest-works").Rules[1].Resources)
	assert.Equal(t, "fleetdrift", one[rbacv1.ClusterRoleBinding](t, objects, "ClusterRoleBinding/fleetdrift-manifest-works").Subjects[0].Namespace)
}

func verifyPodIsRestricted(t *testing.T, server *apiserver.Server, objects cases.Objects) {
	t.Helper()
	deployment := one[appsv1.Deployment](t, objects, "Deployment")
	template := deployment.Spec.Template
	admit := func(uid *int64) error {
		pod := corev1.Pod{APIVersion: "v1", Kind: "Pod", Name: "p", Spec: *template.Spec.DeepCopy()}
		pod.Spec.SecurityContext.RunAsUser = uid
		manifest, err := yaml.Marshal(pod)
		require.NoError(t, err)
		_, err = server.Kubectl(t.Context(), manifest, "-n", deployment.Namespace, "create", "--dry-run=server", "-f", "-")
		return err
	}
	require.NoError(t, admit(nil))
	require.NoError(t, admit(new(int64(1000680000))))
	require.ErrorContains(t, admit(new(int64(0))), "restricted", "the level is enforced")
}
