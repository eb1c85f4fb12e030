// Package faults proves on a real API server that the exporter does not lie
// when its own inputs fail, and that it recovers by itself.
package faults

import (
	"net/http"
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

func TestMain(m *testing.M) {
	cases.Seed()
	binary.Main(m)
}

const (
	staleAfter = 6 * time.Second

	// Two checks that share no kind. The first one's finding is dated by first sight.
	infrastructure  = "infrastructure_status_incomplete"
	infrastructures = "infrastructures.config.openshift.io"
	requests        = "provisioning_request_disagreement"
)

// rig is a server that holds an incident for each of the two checks.
type rig struct {
	t      *testing.T
	server *apiserver.Server
	*binary.Exporter
	firstSeen time.Time
}

func newRig(t *testing.T) *rig {
	t.Helper()
	t.Parallel()
	r := &rig{t: t, server: apiserver.Start(t, apiserver.BuiltInKinds()...)}
	require.NoError(t, r.server.Put(t.Context(), cases.Get(t, cases.NoProviderType).Objects.With(cases.Get(t, cases.HiddenInstall).Objects)...))
	return r
}

func (r *rig) serve(kubeconfig string) {
	r.Exporter = binary.Serve(r.t, "--kubeconfig", kubeconfig, "--stale-after", staleAfter.String())
}

func (r *rig) restart(kubeconfig string) {
	assert.Zero(r.t, r.Stop())
	r.firstSeen = time.Time{}
	r.serve(kubeconfig)
}

// makeHistory puts the server's resourceVersion far ahead of that of a new server.
func (r *rig) makeHistory(objects cases.Objects) {
	for range 1000 {
		require.NoError(r.t, r.server.Put(r.t.Context(), objects...))
	}
}

// expect waits for the two checks' states. Only one that sees may have findings or series.
func (r *rig) expect(infrastructureState, requestsState string) {
	r.t.Helper()
	var report cases.Report
	binary.Eventually(r.t, func(t *assert.CollectT) {
		assert.Equal(r.t, http.StatusOK, r.Status(t, "/healthz"))
		report = r.Report(t)
		for id, want := range map[string]struct {
			state    string
			findings int
		}{infrastructure: {infrastructureState, 1}, requests: {requestsState, 2}} {
			if want.state != "ok" {
				want.findings = 0
			}
			assert.Equal(t, want.state, report.States()[id], id)
			assert.Len(t, report.Reasons(id), want.findings, id)
			assert.Len(t, r.Series(t, "fleetdrift_"+id+"_seconds"), want.findings, id)
		}
	})
	for _, f := range report.Findings {
		if f.Check == infrastructure && r.firstSeen.IsZero() {
			r.firstSeen = f.FirstSeen
		} else if f.Check == infrastructure {
			assert.Equal(r.t, r.firstSeen, f.FirstSeen, "the age is intact")
		}
	}
}

// expectWarnings waits, because a kind that turns stale between two attempts is logged only at the second.
func (r *rig) expectWarnings(count int) {
	r.t.Helper()
	binary.Eventually(r.t, func(t *assert.CollectT) { assert.Equal(t, count, r.warnings()) })
}

// warnings counts the log lines that say that Infrastructures cannot be read.
func (r *rig) warnings() (count int) {
	for line := range strings.Lines(r.Log()) {
		if strings.Contains(line, "resource="+infrastructures) && strings.Contains(line, "Cannot read") {
			count++
		}
	}
	return count
}

// holds asserts that the first check's state does not change for longer than --stale-after.
func (r *rig) holds(state string) {
	r.t.Helper()
	for end := time.Now().Add(staleAfter + 2*time.Second); time.Now().Before(end); time.Sleep(200 * time.Millisecond) {
		require.Equal(r.t, state, r.Report(r.t).States()[infrastructure])
	}
}

func TestTheServerIsDownAtStartAndRestartsLater(t *testing.T) {
	r := newRig(t)
	r.server.Stop()
	r.serve(r.server.Kubeconfig)
	r.expect("blind", "blind")
	r.holds("blind")
	assert.Equal(t, 1, r.warnings(), "once, not at every retry")

	require.NoError(t, r.server.Restart())
	r.expect("ok", "ok")
	r.server.Stop()
	r.expect("blind", "blind")
	require.NoError(t, r.server.Restart())
	r.expect("ok", "ok")
}

func TestSilenceIsNotStalenessButAnOpenConnectionIsNotFreshness(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	r.serve(proxy.Kubeconfig)
	r.expect("ok", "ok")
	r.holds("ok")

	proxy.SetSilent(true)
	r.expect("blind", "blind")
	assert.Subset(t, r.Series(t, "fleetdrift_kind_state"), map[string]float64{`fleetdrift_kind_state{resource="` + infrastructures + `",state="stale"}`: 1})
	r.holds("blind")
	r.expectWarnings(1)
	proxy.SetSilent(false)
	r.expect("ok", "ok")
	r.expectWarnings(1)
}

func TestFaultsOfOneKindLeaveTheOthersAlone(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	r.serve(proxy.Kubeconfig)
	r.expect("ok", "ok")

	for i, status := range []int{
		http.StatusTooManyRequests,
		http.StatusServiceUnavailable, // a discovery error is not "not installed"
	} {
		proxy.SetFault(func(w http.ResponseWriter, request *http.Request) bool {
			if !strings.HasPrefix(request.URL.Path, "/apis/config.openshift.io") {
				return false
			}
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(status)
			return true
		})
		r.expect("blind", "ok")
		binary.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, i+1, r.warnings()) })
		r.holds("blind")
		proxy.SetFault(nil)
		r.expect("ok", "ok")
		assert.Equal(t, i+1, r.warnings())
	}
}

func TestAnExpiredResourceVersionIsMendedByAList(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	r.serve(proxy.Kubeconfig)
	r.expect("ok", "ok")

	// The server itself refuses the version. The deletion can then be learnt only from a list.
	var lists atomic.Int64
	proxy.SetFault(func(_ http.ResponseWriter, request *http.Request) bool {
		switch query := request.URL.Query(); {
		case isFullList(request):
			lists.Add(1)
		case strings.HasSuffix(request.URL.Path, "/infrastructures") && query.Has("watch"):
			query.Set("resourceVersion", "1")
			request.URL.RawQuery = query.Encode()
		}
		return false
	})
	binary.Eventually(t, func(t *assert.CollectT) { assert.Greater(t, lists.Load(), int64(1)) })
	r.expect("ok", "ok")
	require.NoError(t, r.server.Remove(t.Context(), cases.Get(t, cases.NoProviderType).Objects...))
	binary.Eventually(t, func(t *assert.CollectT) { assert.Empty(t, r.Report(t).Reasons(infrastructure)) })
	assert.Zero(t, r.warnings())
}

func TestNoFindingComesFromAHalfSyncedSnapshot(t *testing.T) {
	r := newRig(t)
	require.NoError(t, r.server.Put(t.Context(), cases.Get(t, "placement/healthy-several-decisions").Objects...))
	proxy, release := r.server.Proxy(t), make(chan struct{})
	proxy.SetFault(func(_ http.ResponseWriter, request *http.Request) bool {
		if strings.HasSuffix(request.URL.Path, "/placementdecisions") || strings.HasSuffix(request.URL.Path, "/clusterinstances") {
			select {
			case <-release:
			case <-request.Context().Done():
			}
		}
		return false
	})
	r.serve(proxy.Kubeconfig)
	binary.Eventually(t, func(c *assert.CollectT) {
		report := cases.ParseReport(c, r.Get(c, "/api/findings"))
		assert.Subset(t, []string{"Missing"}, report.Reasons(""))
		assert.Subset(c, report.States(), map[string]string{
			infrastructure: "ok", "provisioning_request_failed": "ok", requests: "blind", "placement_cluster_unselected": "blind",
		})
	})
	assert.Equal(t, http.StatusServiceUnavailable, r.Status(t, "/readyz"))
	close(release)
	r.expect("ok", "ok")
	assert.Empty(t, r.Report(t).Reasons("placement"))
}
