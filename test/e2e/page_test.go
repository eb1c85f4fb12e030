//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// example is what `make run` serves.
var example = []string{"--from", "examples/fleet", "--from", "examples/incidents", "--at", "2026-03-10T12:00:00Z"}

func saved(t *testing.T, content []byte) string {
	t.Helper()
	return repo.Write(t, filepath.Join(t.TempDir(), "objects.json"), content)
}

func TestAnOutageIsOneIncidentBesideWhatIsUnrelated(t *testing.T) {
	hub := fleet.Hub{Clusters: 3500, Unreachable: 700, Placements: 200, Outage: true}
	b := openTab(t, "--from", saved(t, hub.JSON()), "--from", "examples/incidents/metal3-dhcp-range.yaml", "--at", "2026-06-01T00:00:00Z")
	require.NoError(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(1180, 900)))
	assert.True(t, b.inView(".incident ~ .incident > summary"), "the second incident needs no scrolling")
	incidents := b.texts(".incident > summary")
	require.Len(t, incidents, 2)
	assert.Regexp(t, "700 clusters are offline.*140,700 findings on 700 clusters", incidents[0])
	assert.Contains(t, incidents[1], "provisioningDHCPRange")
	assert.Len(t, b.texts(".cells a"), 3500)
	assert.Len(t, b.texts(".cells .warning"), 700)
	assert.Equal(t, `"!"`, evaluate[string](b, `getComputedStyle(document.querySelector(".cells .warning"), "::before").content`))
	assert.Less(t, len(b.exporter.Get(t, "/")), 1_000_000)
}

func TestASearchTellsAHealthyClusterFromATypo(t *testing.T) {
	b := openTab(t, example...)
	b.search("NORTH", "1 incident on 7 clusters")
	assert.Equal(t, "?q=NORTH&group=region", evaluate[string](b, "location.search"), "the address can be shared")

	b.search("th-6", "Cluster north-6 is healthy.")
	assert.Contains(t, b.text("main"), "Examined: 2 objects of the cluster")
	b.follow("button")
	assert.Equal(t, "Cluster north-6 is healthy.", b.text("h1"))

	b.search("nroth-1", `There is no such cluster as "nroth-1".`)
	b.follow(".nearest a")
	assert.Contains(t, b.text("h1"), "Cluster north-1. 1 incident")
}

func TestABrokenFileIsInTheHeading(t *testing.T) {
	directory := filepath.Dir(saved(t, cases.Get(t, cases.InstallDone).Objects.JSON(t)))
	repo.Write(t, filepath.Join(directory, "more.yaml"), "apiVersion: v1\nkind: List\nitems: [\n")
	b := openTab(t, "--from", directory)
	assert.Contains(t, b.text("h1"), "The answer is incomplete.")
	assert.Regexp(t, `more\.yaml was not read in full: line 3`, b.text(".banner"))
}

func TestAPendingFindingShowsItsSeverityAndWhenItAlerts(t *testing.T) {
	objects := cases.Get(t, cases.DroppedCluster).Objects.Patch(t, "ManagedCluster/depot-311",
		`{spec: {taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-01-01T00:00:00Z"}]}}`)
	server := apiserver.Start(t, apiserver.BuiltInKinds()...)
	require.NoError(t, server.Put(t.Context(), objects...))
	b := openTab(t, "--kubeconfig", server.Kubeconfig)
	binary.Eventually(t, func(t *assert.CollectT) {
		b.open("/?cluster=depot-311")
		assert.Regexp(t, `(?s)^CRITICAL.*pending: alerts in \d+m`, b.text(".incident:first-of-type .finding.critical h3"))
	})
}

func TestNothingReadsAsHealthyBesideAFinding(t *testing.T) {
	b := openTab(t, example...)
	row := b.text(`.checks tr:has(a[href$="image_registry_cluster_uncovered"]) td:nth-child(2)`)
	assert.Equal(t, "CRITICAL 1 finding", row)
}

func TestTheExampleShowsItsRegionsAndInstallTimes(t *testing.T) {
	b := openTab(t, example...)
	assert.Equal(t, "north 7 of 8 affected", b.texts(".fleet p")[0])
	assert.Regexp(t, `30m to 45m\s+5\s+45m to 1h\s+13\s`, b.text(".histogram"))
}

func TestARunbookLinkLeadsToTheReasonAndBack(t *testing.T) {
	b := openTab(t, example...)
	b.open("/?q=depot")
	b.follow(".finding.critical .to-runbook")
	assert.Regexp(t, `^Deadlocked\. One edit`, b.text(":target"))
	assert.True(t, b.inView(":target"))
	assert.True(t, b.inView(".back"))
	b.follow(".back a")
	assert.Equal(t, "?q=depot", evaluate[string](b, "location.search"))
	assert.Empty(t, evaluate[[]string](b, `performance.getEntriesByType("resource").map(r => r.name).filter(url => !url.startsWith(location.origin))`))
}

func TestSomeoneWithoutRightsIsToldHowToGetThem(t *testing.T) {
	server, directory := apiserver.Start(t), t.TempDir()
	server.Must(t, "create", "serviceaccount", "person", "-n", "default")
	chain, key, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	require.NoError(t, err)
	config := fmt.Sprintf("tls_server_config: {cert_file: %s, key_file: %s}",
		repo.Write(t, filepath.Join(directory, "tls.crt"), chain), repo.Write(t, filepath.Join(directory, "tls.key"), key))
	exporter := binary.Serve(t, "--kubeconfig", server.Kubeconfig, "--web.authorize", "--web.config.file", repo.Write(t, filepath.Join(directory, "web.yaml"), config))

	b := newTab(t)
	require.NoError(t, chromedp.Do(b.ctx, chromedp.Navigate("https://"+exporter.Address+"/healthz")))
	// A browser shows this when its prompt is dismissed, which a headless one cannot do.
	evaluate[bool](b, `!!fetch("/", {credentials: "omit"}).then(r => r.text()).then(text => document.body.innerText = text)`)
	binary.Eventually(t, func(t *assert.CollectT) { assert.Contains(t, b.text("body"), "oc whoami --show-token") })

	require.NoError(t, chromedp.Do(b.ctx, chromedp.Navigate("https://me:"+server.Token(t, "default", "person")+"@"+exporter.Address)))
	assert.Contains(t, b.text("body"), "oc adm policy add-cluster-role-to-user fleetdrift-findings-reader")
}

func TestARefreshKeepsWhatIsOpenAndSaysWhenItFails(t *testing.T) {
	b := openTab(t, example...)
	const refresh = `document.dispatchEvent(new Event("visibilitychange"))`
	evaluate[bool](b, `document.querySelector(".incident").open = true; document.querySelector("h1").innerText = "old"; `+refresh)
	binary.Eventually(t, func(t *assert.CollectT) { assert.Contains(t, b.text("h1"), "6 incidents") })
	assert.Len(t, b.texts(".incident[open]"), 1)

	b.exporter.Stop()
	evaluate[bool](b, refresh)
	binary.Eventually(t, func(t *assert.CollectT) { assert.Contains(t, b.text(".banner"), "could not be refreshed") })
}

func TestThePageInLightAndDarkAndOnAPhone(t *testing.T) {
	b := openTab(t, example...)
	backgrounds := map[string]bool{}
	for _, scheme := range []string{"light", "dark"} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		require.NoError(t, err)
		for device, width := range map[string]int64{"desktop": 1180, "phone": 360} {
			require.NoError(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(width, 900)))
			for name, path := range map[string]string{"incidents": "/", "search": "/?q=depot", "cluster": "/clusters/depot-311"} {
				b.open(path)
				assert.LessOrEqual(t, evaluate[int64](b, "document.documentElement.scrollWidth"), width, "%s scrolls sideways", path)
				backgrounds[evaluate[string](b, "getComputedStyle(document.body).backgroundColor")] = true
				b.screenshot(name + "-" + scheme + "-" + device)
			}
		}
	}
	assert.Len(t, backgrounds, 2)
}

func TestTextFromObjectsStaysTextOnThePage(t *testing.T) {
	const markup = `"><img src=x onerror=alert(1)><script>document.title='x'</script>`
	objects := cases.Get(t, cases.HiddenInstall).Objects.Only("ProvisioningRequest").
		Patch(t, "ProvisioningRequest", "metadata:\n  name: |-\n    "+markup+"\nstatus:\n  provisioningStatus:\n    provisioningDetails: <b>bold</b>")
	b := openTab(t, "--from", saved(t, objects.JSON(t)))
	b.follow(".finding h3 a")
	assert.Len(t, b.texts(".finding"), 1)
	assert.Contains(t, b.text("h1"), markup)
	assert.Zero(t, evaluate[int](b, `document.querySelectorAll("img, body script, .message b").length`))
}
