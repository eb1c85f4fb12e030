package faults

import (
	"context"
	"flag"
	"path/filepath"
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

func TestAfterAnyChurnTheExporterAgreesWithAFreshCheck(t *testing.T) {
	require.NoError(t, flag.Set("rapid.checks", "10"))
	t.Parallel()
	server := apiserver.Start(t, apiserver.BuiltInKinds()...)
	var pool cases.Objects
	for _, name := range poolCases {
		objects := cases.Get(t, name).Objects
		require.NoError(t, server.Put(t.Context(), objects...))
		pool = pool.With(objects)
	}
	proxy := server.Proxy(t)
	exporter := binary.Serve(t, "--kubeconfig", proxy.Kubeconfig)
	defer scrapeMeanwhile(t, exporter)()

	rapid.Check(t, func(rt *rapid.T) {
		for range 25 {
			o := pool[rapid.IntRange(0, len(pool)-1).Draw(rt, "object")]
			switch rapid.SampledFrom([]string{"put", "delete", "put", "disconnect"}).Draw(rt, "action") {
			case "put":
				require.NoError(rt, server.Put(t.Context(), o))
			case "delete":
				require.NoError(rt, server.Remove(t.Context(), o))
			default:
				proxy.Disconnect()
			}
		}
		fresh, _ := binary.Check(t, dumpTypedLists(t, server))
		require.NotEmpty(rt, fresh.Findings)
		binary.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, fresh.Identities(), exporter.Report(t).Identities()) })
	})
}

func dumpTypedLists(t *testing.T, server *apiserver.Server) string {
	t.Helper()
	directory := t.TempDir()
	for _, kind := range apiserver.BuiltInKinds() {
		list, err := server.Dynamic.Resource(schema.GroupVersionResource{Group: kind.Group, Version: kind.Version, Resource: kind.Resource}).List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		data, err := list.MarshalJSON()
		require.NoError(t, err)
		repo.Write(t, filepath.Join(directory, kind.String()+".json"), data)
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
