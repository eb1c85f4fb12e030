package faults

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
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
	r.expectWarnings(2)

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
	r.expectWarnings(1)
	useAccount("new")
	r.expect("ok", "ok")
	r.expectWarnings(1)
}

func TestATemplatesTimeoutsNeedOnlyTheRightToGetItsConfigMaps(t *testing.T) {
	const stalled = "provisioning_request_stalled"
	t.Parallel()
	server, c := apiserver.Start(t, apiserver.BuiltInKinds()...), cases.Get(t, "refinements/healthy-template-lengthens-timeouts")
	require.NoError(t, server.Put(t.Context(), c.Objects...))
	server.Must(t, "create", "serviceaccount", "exporter")
	grant := func(name, verbs, resources string) {
		server.Must(t, "create", "clusterrole", name, "--verb="+verbs, "--resource="+resources)
		server.Must(t, "create", "clusterrolebinding", name, "--clusterrole="+name, "--serviceaccount=default:exporter")
	}
	grant("requests", "list,watch", "provisioningrequests.clcm.openshift.io,provisioningrequests.o2ims.provisioning.oran.org,clustertemplates.clcm.openshift.io")
	kubeconfig := server.KubeconfigFor(t, &api.AuthInfo{Token: server.Token(t, "default", "exporter")})
	exporter := binary.Serve(t, "--kubeconfig", kubeconfig, "--stale-after", staleAfter.String())
	expect := func(wantState, wantDetail, installationLimit string) {
		t.Helper()
		binary.Eventually(t, func(t *assert.CollectT) {
			report := exporter.Report(t)
			state, detail := report.State(stalled)
			assert.Equal(t, []string{wantState, wantDetail}, []string{state, detail})
			if i := slices.Index(report.Reasons(""), "Installation"); assert.GreaterOrEqual(t, i, 0) {
				assert.Contains(t, report.Findings[i].Message, "past the limit of "+installationLimit)
			}
		})
	}
	expect("partial", "configmaps is forbidden: grant get on it", "1h30m")
	grant("timeouts", "get", "configmaps")
	expect("ok", "", "4h")
}
