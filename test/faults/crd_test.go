package faults

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/rbac"
	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

// brokenAPIService has no Service behind it, so the server connects to nothing.
const brokenAPIService = `
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.broken.example.com}
spec:
  group: broken.example.com
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 100
  service: {namespace: default, name: absent}
`

func TestACRDComesMovesAndGoesBesideABrokenAPIService(t *testing.T) {
	r := newRig(t)
	r.server.Must(t, "delete", "crd", infrastructures)
	r.server.Apply(t, []byte(brokenAPIService))
	r.serve(r.server.Kubeconfig)
	r.expect("not_applicable", "ok")

	incident := cases.Get(t, cases.NoProviderType).Objects
	for range 2 {
		require.NoError(t, r.server.Install(kinds.Infrastructures.Kind))
		binary.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, "ok", r.Report(t).States()[infrastructure]) })
		require.NoError(t, r.server.Put(t.Context(), incident...))
		r.firstSeen = time.Time{}
		r.expect("ok", "ok")

		r.server.Must(t, "patch", "crd", infrastructures, "--type=json", "-p", `[
			{"op": "copy", "from": "/spec/versions/0", "path": "/spec/versions/-"},
			{"op": "replace", "path": "/spec/versions/0/served", "value": false},
			{"op": "replace", "path": "/spec/versions/1/name", "value": "v2"},
			{"op": "replace", "path": "/spec/versions/1/storage", "value": false}]`)
		r.holds("ok")
		r.expect("ok", "ok")

		r.server.Must(t, "delete", "crd", infrastructures)
		r.expect("not_applicable", "ok")
	}
}

func setServed(t *testing.T, server *apiserver.Server, served bool) {
	t.Helper()
	server.Must(t, "patch", "crd", infrastructures, "--type=json", "-p",
		fmt.Sprintf(`[{"op": "replace", "path": "/spec/versions/0/served", "value": %t}]`, served))
}

func TestACRDThatIsNotServedBlindsItsChecks(t *testing.T) {
	r := newRig(t)
	r.server.Must(t, "create", "serviceaccount", rbac.ServiceAccount)
	r.server.Apply(t, rbac.Manifests("reader", "default", collectors.Default().Inputs()))
	kubeconfig := r.server.KubeconfigFor(t, &api.AuthInfo{Token: r.server.Token(t, "default", rbac.ServiceAccount)})
	r.serve(kubeconfig)
	r.expect("ok", "ok")

	setServed(t, r.server, false)
	r.expect("blind", "ok")
	r.restart(kubeconfig)
	r.expect("blind", "ok")
	report, status := binary.Check(t, "--kubeconfig", kubeconfig, "--ignore", requests)
	assert.Equal(t, 3, status)
	_, detail := report.State(infrastructure)
	assert.Contains(t, detail, "its CRD exists, but the server does not serve it")

	setServed(t, r.server, true)
	r.expect("ok", "ok")
}

func TestWithoutTheRightToGetCRDsOnlyAKindThatHeldObjectsIsUnreadable(t *testing.T) {
	r := newRig(t)
	r.server.Must(t, "create", "serviceaccount", "exporter")
	r.server.Must(t, "create", "clusterrole", "reader", "--verb=list,watch", "--resource=*.*")
	r.server.Must(t, "create", "clusterrolebinding", "reader", "--clusterrole=reader", "--serviceaccount=default:exporter")
	r.server.Must(t, "delete", "crd", "provisionings.metal3.io")
	r.serve(r.server.KubeconfigFor(t, &api.AuthInfo{Token: r.server.Token(t, "default", "exporter")}))
	r.expect("ok", "ok")
	assert.Equal(t, "not_applicable", r.Report(t).States()["metal3_provisioning_ownership_missing"])

	setServed(t, r.server, false)
	r.expect("blind", "ok")
	r.holds("blind")
}
