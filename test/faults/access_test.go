package faults

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestRightsAreMissingThenGrantedThenRevoked(t *testing.T) {
	r := newRig(t)
	r.server.Must(t, "create", "serviceaccount", "exporter")
	grant := func(name, resources string) {
		r.server.Must(t, "create", "clusterrole", name, "--verb=list,watch", "--resource="+resources)
		r.server.Must(t, "create", "clusterrolebinding", name, "--clusterrole="+name, "--serviceaccount=default:exporter")
	}
	grant("requests", "provisioningrequests.clcm.openshift.io,provisioningrequests.o2ims.provisioning.oran.org,clusterinstances")
	kubeconfig := r.server.KubeconfigFor(t, &api.AuthInfo{Token: r.server.Token(t, "default", "exporter")})
	r.serve(kubeconfig)
	r.expect("blind", "ok")
	assert.Subset(t, r.Series(t, "fleetdrift_kind_state"), map[string]float64{`fleetdrift_kind_state{resource="` + infrastructures + `",state="forbidden"}`: 1})
	report, status := binary.Check(t, "--kubeconfig", kubeconfig, "--ignore", requests)
	assert.Equal(t, 3, status)
	_, detail := report.State(infrastructure)
	assert.Equal(t, infrastructures+" is forbidden: grant list and watch on it", detail)

	grant("infrastructure", infrastructures)
	r.expect("ok", "ok")
	r.server.Must(t, "delete", "clusterrolebinding", "infrastructure")
	r.expect("blind", "ok")
	assert.Equal(t, 2, r.warnings())

	r.server.Must(t, "create", "clusterrolebinding", "again", "--clusterrole=infrastructure", "--serviceaccount=default:exporter")
	r.expect("ok", "ok")
}

func TestTheTokenIsRotated(t *testing.T) {
	r := newRig(t)
	tokenFile := filepath.Join(t.TempDir(), "token")
	useAccount := func(name string) {
		r.server.Must(t, "create", "serviceaccount", name)
		r.server.Must(t, "create", "clusterrolebinding", name, "--clusterrole=cluster-admin", "--serviceaccount=default:"+name)
		repo.Write(t, tokenFile, r.server.Token(t, "default", name))
	}
	useAccount("old")
	r.serve(r.server.KubeconfigFor(t, &api.AuthInfo{TokenFile: tokenFile}))
	r.expect("ok", "ok")

	r.server.Must(t, "delete", "serviceaccount", "old")
	r.expect("blind", "blind")
	useAccount("new")
	r.expect("ok", "ok")
	assert.Equal(t, 1, r.warnings())
}
