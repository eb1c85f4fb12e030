package faults

import (
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

// pageLength is 0 unless the request is for a page of a list.
func pageLength(request *http.Request) int {
	if length, _ := strconv.Atoi(request.URL.Query().Get("limit")); length > 1 {
		return length
	}
	return 0
}

func TestFewKindsAreListedAtOnceAndLargeObjectsInShortPages(t *testing.T) {
	r := newRig(t)
	large := cases.Parse(t, `{apiVersion: policy.open-cluster-management.io/v1, kind: Policy, metadata: {namespace: team}, spec: {padding: `+strings.Repeat("x", 300_000)+`}}`)
	for i := range 30 {
		require.NoError(t, r.server.Put(t.Context(), large.Patch(t, "Policy", "{metadata: {name: p"+strconv.Itoa(i)+"}}")...))
	}
	var (
		mu           sync.Mutex
		active, most int
		policyPages  []int
	)
	proxy := r.server.Proxy(t)
	proxy.SetFault(func(_ http.ResponseWriter, request *http.Request) bool {
		if pageLength(request) == 0 {
			return false
		}
		mu.Lock()
		if active, most = active+1, max(most, active+1); path.Base(request.URL.Path) == "policies" {
			policyPages = append(policyPages, pageLength(request))
		}
		mu.Unlock()
		time.Sleep(100 * time.Millisecond) // This gives other lists the time to arrive.
		mu.Lock()
		defer mu.Unlock()
		active--
		return false
	})
	report, _ := binary.Check(t, "--kubeconfig", proxy.Kubeconfig)
	assert.Equal(t, "ok", report.States()[infrastructure])
	assert.Equal(t, 3, most)
	assert.Equal(t, []int{20, 6}, slices.Compact(policyPages), "after the first page, they hold about 2 MiB")
}

func TestKindsThatHangDoNotKeepTheOthersFromBeingListed(t *testing.T) {
	r := newRig(t)
	proxy := r.server.Proxy(t)
	// The first three lists take every place, and never get an answer.
	hanging := make(chan struct{}, 3)
	proxy.SetFault(func(_ http.ResponseWriter, request *http.Request) bool {
		if pageLength(request) == 0 || isFullList(request) {
			return false
		}
		select {
		case hanging <- struct{}{}:
			<-request.Context().Done()
			return true
		default:
			return false
		}
	})
	r.serve(proxy.Kubeconfig)
	binary.Eventually(t, func(t *assert.CollectT) {
		kindsIn := func(state string) (count float64) {
			for series, value := range r.Series(t, "fleetdrift_kind_state") {
				if strings.Contains(series, state) {
					count += value
				}
			}
			return count
		}
		assert.InDelta(t, 3, kindsIn("syncing"), 0)
		assert.Zero(t, kindsIn("stale"), "the others were read before those three timed out")
	})
}
