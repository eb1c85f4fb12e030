package faults

import (
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func onWatches(answer http.HandlerFunc) apiserver.Fault {
	return func(w http.ResponseWriter, request *http.Request) bool {
		watches := request.URL.Query().Has("watch")
		if watches {
			answer(w, request)
		}
		return watches
	}
}

// brokenWatches are the ways in which a proxy lets lists through, but no event.
var brokenWatches = map[string]apiserver.Fault{
	"empty":          onWatches(func(http.ResponseWriter, *http.Request) {}),
	"closed at once": onWatches(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
	"login page":     onWatches(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>")) }),
	"empty until it is due to end": onWatches(func(_ http.ResponseWriter, request *http.Request) {
		seconds, _ := strconv.Atoi(request.URL.Query().Get("timeoutSeconds"))
		time.Sleep(time.Duration(seconds) * time.Second)
	}),
}

func notFound(w http.ResponseWriter, request *http.Request) bool {
	http.NotFound(w, request)
	return true
}

// isFullList tells a list of Infrastructures from a watch, and from the probe for one object.
func isFullList(request *http.Request) bool {
	query := request.URL.Query()
	return strings.HasSuffix(request.URL.Path, "/infrastructures") && !query.Has("watch") && query.Get("limit") != "1"
}

func curedInfrastructure(t *testing.T) cases.Objects {
	t.Helper()
	return cases.Get(t, cases.NoProviderType).Objects.Patch(t, "Infrastructure", `{status: {platformStatus: {ibmcloud: {providerType: VPC}}}}`)
}

func (r *rig) expectFindings(count int) {
	r.t.Helper()
	binary.Eventually(r.t, func(t *assert.CollectT) {
		report := r.Report(t)
		assert.Equal(t, "ok", report.States()[infrastructure])
		assert.Len(t, report.Reasons(infrastructure), count)
	})
}

func TestWatchesThatDeliverNothingKeepNoOldData(t *testing.T) {
	r := newRig(t)
	proxy, incident := r.server.Proxy(t), cases.Get(t, cases.NoProviderType).Objects
	r.serve(proxy.Kubeconfig)
	r.expectFindings(1)
	for name, fault := range brokenWatches {
		t.Log(name)
		proxy.SetFault(fault)
		proxy.Disconnect()
		require.NoError(t, r.server.Put(t.Context(), curedInfrastructure(t)...))
		r.expectFindings(0)
		require.NoError(t, r.server.Put(t.Context(), incident...))
		r.expectFindings(1)
	}
	assert.Contains(t, r.Log(), "Watches do not work")
}

func TestListsSlowDownWhileWatchesGiveNothing(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	var lists atomic.Int64
	proxy.SetFault(func(w http.ResponseWriter, request *http.Request) bool {
		if isFullList(request) {
			lists.Add(1)
		}
		return brokenWatches["empty"](w, request)
	})
	began := time.Now()
	r.serve(proxy.Kubeconfig)
	r.expect("ok", "ok")
	r.holds("ok")
	assert.LessOrEqual(t, lists.Load(), 3+int64(time.Since(began)/(staleAfter/3)))
}

func TestAWatchThatEndsOrFailsOnceResumes(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	var lists atomic.Int64
	proxy.SetFault(func(_ http.ResponseWriter, request *http.Request) bool {
		if isFullList(request) {
			lists.Add(1)
		}
		return false
	})
	r.serve(proxy.Kubeconfig)
	r.expect("ok", "ok")
	r.holds("ok")

	proxy.Disconnect()
	require.NoError(t, r.server.Remove(t.Context(), cases.Get(t, cases.NoProviderType).Objects...))
	r.expectFindings(0)
	assert.EqualValues(t, 1, lists.Load())
}

func TestAProxyThatAnswers404IsNotAClusterWithoutTheAPI(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	r.serve(proxy.Kubeconfig)
	r.expect("ok", "ok")
	proxy.SetFault(notFound)
	r.expect("blind", "blind")

	r.restart(proxy.Kubeconfig)
	r.expect("blind", "blind")
	assert.Equal(t, 1, strings.Count(r.Get(t, "/api/findings"), "not_applicable"), "only the check of ManifestWorks, which is off")
	result := binary.Run(t, nil, "check", "--kubeconfig", proxy.Kubeconfig)
	assert.Equal(t, 2, result.Status)
	assert.Contains(t, result.Stderr, "not a working API server")

	proxy.SetFault(nil)
	r.expect("ok", "ok")
}

func TestAResourceVersionThatGoesBackIsMendedByAList(t *testing.T) {
	r := newRig(t)
	incident := cases.Get(t, cases.NoProviderType).Objects
	backup := apiserver.Start(t, apiserver.BuiltInKinds()...)
	require.NoError(t, backup.Put(t.Context(), curedInfrastructure(t)...))
	r.makeHistory(incident)

	proxy := r.server.Proxy(t)
	r.serve(proxy.Kubeconfig)
	r.expectFindings(1)
	require.NoError(t, proxy.LeadTo(backup))
	r.expectFindings(0)
}
