package faults

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	collector "github.com/fleetdrift/fleetdrift/collectors/infrastructure"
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
		require.NoError(t, r.server.Install(collector.Input.Kind))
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
