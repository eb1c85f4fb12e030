// Package live runs the built binary against a real API server that behaves.
package live

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

func TestMain(m *testing.M) { binary.Main(m) }

func TestCases(t *testing.T) {
	t.Parallel()
	server := apiserver.Start(t, apiserver.BuiltInKinds()...)
	for _, c := range cases.All(t) {
		if strings.Contains(c.Name, "legacy") {
			continue // their API versions are not served
		}
		t.Run(c.Name, func(t *testing.T) {
			objects := slices.DeleteFunc(c.Objects, func(o *unstructured.Unstructured) bool { return !server.Serves(o) })
			for _, o := range objects { // The server has one version of each kind, and those of add-ons agree in what is read.
				o.SetAPIVersion(strings.Replace(o.GetAPIVersion(), "addon.open-cluster-management.io/v1beta1", "addon.open-cluster-management.io/v1alpha1", 1))
			}
			require.NoError(t, server.Put(t.Context(), objects...))
			defer func() { require.NoError(t, server.Remove(t.Context(), objects...)) }()
			report, _ := binary.Check(t, "--kubeconfig", server.Kubeconfig, "--at", c.At.Format(time.RFC3339))
			c.VerifyLive(t, report)
		})
	}

	t.Run("lists of several pages", func(t *testing.T) {
		require.NoError(t, server.Put(t.Context(), slices.Collect(fleet.Hub{Clusters: 450, Stuck: 450}.Objects())...))
		report, _ := binary.Check(t, "--kubeconfig", server.Kubeconfig)
		assert.Len(t, report.Reasons("provisioning_request_disagreement"), 450)
	})
}

func TestOrdinaryClustersAreNeitherBlindNorPartial(t *testing.T) {
	t.Parallel()
	server := apiserver.Start(t)
	result := binary.Run(t, nil, "check", "--kubeconfig", server.Kubeconfig)
	assert.Equal(t, 2, result.Status, "plain Kubernetes has nothing to check")
	assert.Contains(t, result.Stderr, "has no object that fleetdrift checks")

	install := func(wanted func(object.Kind) bool) {
		require.NoError(t, server.Install(slices.DeleteFunc(apiserver.BuiltInKinds(), func(k object.Kind) bool { return !wanted(k) })...))
	}
	verify := func(objects cases.Objects, driftState string) {
		require.NoError(t, server.Put(t.Context(), objects...))
		report, status := binary.Check(t, "--kubeconfig", server.Kubeconfig, "--fail-on", "info", "--at", "2025-09-27T01:05:00Z")
		assert.Zero(t, status, report)
		assert.Equal(t, driftState, report.States()["machine_spec_drift"])
	}
	aws := cases.Get(t, "machines/healthy-machine-api-defaults").Objects
	plain := aws.Only("MachineSet.machine.openshift.io").Patch(t, "MachineSet", `{status: {authoritativeAPI: null, conditions: null}}`)
	install(func(k object.Kind) bool { return strings.HasSuffix(k.Group, ".openshift.io") })
	verify(plain.With(cases.Get(t, "provisioning/healthy-install-not-started").Objects.Only("ProvisioningRequest")), "not_applicable")

	install(func(k object.Kind) bool { return k.Group == "cluster.x-k8s.io" || strings.HasPrefix(k.Name, "AWS") })
	verify(aws, "ok")
}

func TestTheExporterFollowsChangesAndNeverWrites(t *testing.T) {
	t.Parallel()
	server := apiserver.Start(t, apiserver.BuiltInKinds()...)
	proxy := server.Proxy(t)
	exporter := binary.Serve(t, "--kubeconfig", proxy.Kubeconfig)
	const metric = "fleetdrift_image_registry_cluster_uncovered_seconds"
	after := func(objects cases.Objects, series int) {
		t.Helper()
		require.NoError(t, server.Put(t.Context(), objects...))
		binary.Eventually(t, func(t *assert.CollectT) { assert.Len(t, exporter.Series(t, metric), series) })
	}
	incident := cases.Get(t, cases.DroppedCluster).Objects
	after(incident, 1)

	silenced := incident.Only("ManagedCluster/depot-311").Patch(t, "ManagedCluster", `{metadata: {annotations: {fleetdrift.io/ignore: image_registry_cluster_uncovered}}}`)
	after(silenced, 0)
	assert.Contains(t, exporter.Get(t, "/metrics"), `fleetdrift_findings_ignored{check="image_registry_cluster_uncovered"} 1`)

	// The first placement that uses CEL has the clusters read again.
	after(incident.Patch(t, "Placement", `{spec: {predicates: [{requiredClusterSelector: {celSelector: {celExpressions: ["has(managedCluster.status.version.kubernetes)"]}}}]}}`), 1)
	binary.Eventually(t, func(t *assert.CollectT) {
		assert.Equal(t, "ok", exporter.Report(t).States()["placement_cluster_unselected"])
	})
	assert.Contains(t, binary.Run(t, nil, "explain", "placement", "mirrors/disconnected", "depot-311", "--kubeconfig", proxy.Kubeconfig).Stdout, "is not tolerated")
	after(incident.Only("ManagedCluster/depot-311").Patch(t, "ManagedCluster", `{status: {version: null}}`), 0)

	assert.Zero(t, proxy.Writes.Load())
}

func TestCopiedCSVsAndLivingNamespacesAreNeverHeld(t *testing.T) {
	t.Parallel()
	server := apiserver.Start(t, kinds.CSVs.Kind)
	original := cases.Get(t, "progress/operators-that-never-finish").Objects.Only("ClusterServiceVersion")[:1]
	labelled := original.Patch(t, "ClusterServiceVersion", `{metadata: {namespace: a, labels: {olm.copiedFrom: anvil}}}`)
	unlabelled := original.Patch(t, "ClusterServiceVersion", `{metadata: {namespace: b}, status: {reason: Copied}}`)
	require.NoError(t, server.Put(t.Context(), original.With(labelled, unlabelled)...))

	var selectors sync.Map
	proxy := server.Proxy(t)
	proxy.SetFault(func(_ http.ResponseWriter, r *http.Request) bool {
		selectors.Store(path.Base(r.URL.Path)+"?"+r.FormValue("labelSelector")+r.FormValue("fieldSelector"), true)
		return false
	})
	exporter := binary.Serve(t, "--kubeconfig", proxy.Kubeconfig)
	holds := func(csvs float64) {
		t.Helper()
		binary.Eventually(t, func(t *assert.CollectT) {
			assert.Subset(t, exporter.Series(t, "fleetdrift_kind_objects"), map[string]float64{
				`fleetdrift_kind_objects{resource="clusterserviceversions.operators.coreos.com"}`: csvs, `fleetdrift_kind_objects{resource="namespaces"}`: 0,
			})
		})
	}
	holds(1)
	for _, request := range []string{"clusterserviceversions?!olm.copiedFrom", "namespaces?status.phase=Terminating"} {
		_, asked := selectors.Load(request)
		assert.True(t, asked, request)
	}
	require.NoError(t, server.Put(t.Context(), original.Patch(t, "ClusterServiceVersion", `{status: {reason: Copied}}`)...))
	holds(0)
}

func TestTheExporterReadsManifestWorksOnlyIfItIsAskedTo(t *testing.T) {
	t.Parallel()
	server := apiserver.Start(t, slices.DeleteFunc(apiserver.BuiltInKinds(), func(k object.Kind) bool { return k.Name != "ManifestWork" && k.Name != "ManagedCluster" })...)
	require.NoError(t, server.Put(t.Context(), cases.Get(t, "delivery/work-agent-stopped").Objects...))

	byDefault := binary.Serve(t, "--kubeconfig", server.Kubeconfig)
	binary.Eventually(t, func(t *assert.CollectT) {
		state, detail := byDefault.Report(t).State("manifest_work_stalled")
		assert.Equal(t, []string{"not_applicable", "--delivery.manifest-works is off"}, []string{state, detail})
	})
	assert.NotContains(t, byDefault.Get(t, "/metrics"), `resource="manifestworks`)

	asked := binary.Serve(t, "--kubeconfig", server.Kubeconfig, "--delivery.manifest-works")
	binary.Eventually(t, func(t *assert.CollectT) { assert.Len(t, asked.Report(t).Reasons("manifest_work"), 4) })
}
