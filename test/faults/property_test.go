package faults

import (
	"context"
	"errors"
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"pgregory.net/rapid"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// Several cases hold different versions of one object, so storing them at random also makes updates.
var poolCases = []string{
	cases.HiddenInstall, cases.InstallDone, cases.DroppedCluster, cases.TemplateSwap, cases.NoProviderType,
	"placement/incident-after-toleration-added", "placement/predicates-label-claim-cel",
	"machines/incident-template-swap-fixed", "platform/provisioning-field-unowned", "platform/provisioning-ip-inside-dhcp-range",
}

func TestAfterAnyChurnAndFaultsTheExporterAgreesWithAFreshCheck(t *testing.T) {
	require.NoError(t, flag.Set("rapid.checks", "10"))
	r := newRig(t)
	backup := apiserver.Start(t, apiserver.BuiltInKinds()...)
	var pool cases.Objects
	for _, name := range poolCases {
		objects := cases.Get(t, name).Objects
		require.NoError(t, errors.Join(r.server.Put(t.Context(), objects...), backup.Put(t.Context(), objects...)))
		pool = pool.With(objects)
	}
	r.makeHistory(pool[:1])
	proxy := r.server.Proxy(t)
	r.serve(proxy.Kubeconfig)
	defer scrapeMeanwhile(t, r.Exporter)()

	const restoreInRound = 7
	round, watchFaults := 0, append(slices.Sorted(maps.Keys(brokenWatches)), "none")
	rapid.Check(t, func(rt *rapid.T) {
		// The fault of the watches lasts for the whole round, since lists can make up for it.
		lasting := brokenWatches[rapid.SampledFrom(watchFaults).Draw(rt, "watches")]
		proxy.SetFault(lasting)
		if round++; round == restoreInRound {
			r.server = backup
			require.NoError(rt, proxy.LeadTo(backup))
		}
		for range 25 {
			o := pool[rapid.IntRange(0, len(pool)-1).Draw(rt, "object")]
			switch rapid.SampledFrom([]string{"put", "delete", "put", "disconnect", "put", "404", "unserve"}).Draw(rt, "action") {
			case "put":
				require.NoError(rt, r.server.Put(t.Context(), o))
			case "delete":
				require.NoError(rt, r.server.Remove(t.Context(), o))
			case "404":
				proxy.SetFault(notFound)
				proxy.Disconnect()
			case "unserve":
				setServed(t, r.server, false)
			default:
				proxy.Disconnect()
			}
			assert.NotEqual(rt, "not_applicable", cases.ParseReport(rt, r.Get(rt, "/api/findings")).States()[infrastructure])
		}
		proxy.SetFault(lasting)
		setServed(t, r.server, true)
		fresh, _ := binary.Check(t, dumpTypedLists(t, r.server))
		require.NotEmpty(rt, fresh.Findings)
		binary.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, fresh.Identities(), r.Report(t).Identities()) })
	})
}

func dumpTypedLists(t *testing.T, server *apiserver.Server) string {
	t.Helper()
	directory := t.TempDir()
	for _, kind := range apiserver.BuiltInKinds() {
		resource := server.Dynamic.Resource(schema.GroupVersionResource{Group: kind.Group, Version: kind.Version, Resource: kind.Resource})
		binary.Eventually(t, func(c *assert.CollectT) { // A CRD is served again only after a moment.
			list, err := resource.List(t.Context(), metav1.ListOptions{})
			require.NoError(c, err)
			data, err := list.MarshalJSON()
			require.NoError(c, err)
			repo.Write(t, filepath.Join(directory, kind.String()+".json"), data)
		})
	}
	return directory
}

// scrapeMeanwhile gives the race detector something to find.
func scrapeMeanwhile(t *testing.T, exporter *binary.Exporter) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	var readers sync.WaitGroup
	for _, path := range []string{"/metrics", "/metrics", "/"} {
		readers.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
				assert.EventuallyWithT(t, func(t *assert.CollectT) { exporter.Get(t, path) }, time.Minute, time.Second)
			}
		})
	}
	return func() {
		cancel()
		readers.Wait()
	}
}
