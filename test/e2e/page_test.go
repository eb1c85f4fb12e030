//go:build e2e

package e2e

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

type tab struct {
	t   *testing.T
	ctx context.Context //nolint:containedctx // to chromedp, a context is a tab
}

func openTab(t *testing.T, exporter *binary.Exporter) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program(t, "chromium", "chromium-browser", "google-chrome")), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	require.NoError(t, chromedp.Do(ctx, chromedp.Navigate("http://"+exporter.Address)))
	return tab{t, ctx}
}

func evaluate[T any](b tab, script string) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	require.NoError(b.t, err)
	return result
}

func (b tab) follow(selector string) {
	b.t.Helper()
	response, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(selector)))
	require.NoError(b.t, err)
	require.EqualValues(b.t, 200, response.Status)
}

func (b tab) findings() int { return evaluate[int](b, `document.querySelectorAll(".finding").length`) }

func TestThePageExplainsTheIncidentsAndItsLinksWork(t *testing.T) {
	exporter := binary.Serve(t, "--from", "examples/incidents")
	b := openTab(t, exporter)
	text := evaluate[string](b, "document.body.innerText")
	for _, f := range exporter.Report(t).Findings {
		assert.Contains(t, text, f.Message)
	}
	assert.Empty(t, evaluate[[]string](b, `performance.getEntriesByType("resource").map(r => r.name).filter(url => !url.startsWith(location.origin))`))

	require.NoError(t, chromedp.Do(b.ctx, chromedp.SendKeys(chromedp.CSS("input"), "depot-311")))
	b.follow("button")
	assert.Equal(t, 2, b.findings())
	assert.Contains(t, evaluate[string](b, "location.search"), "object=depot-311")
	b.follow(`.critical a[href^="runbooks/"]`)
	assert.Equal(t, "FleetDriftImageRegistryDeadlocked", evaluate[string](b, `document.querySelector("h1").innerText`))
	b.follow(".brand")
	assert.Equal(t, 8, b.findings())
}

// SCREENSHOTS names a directory to save each look in.
func TestThePageInLightAndDarkAndOnAPhone(t *testing.T) {
	b := openTab(t, binary.Serve(t, "--from", "examples/incidents", "--at", "2025-09-27T01:05:00Z"))
	backgrounds := map[string]bool{}
	for _, scheme := range []string{"light", "dark"} {
		for device, width := range map[string]int64{"desktop": 1180, "phone": 360} {
			_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
			})
			require.NoError(t, err)
			require.NoError(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(width, 900)))
			assert.LessOrEqual(t, evaluate[int64](b, "document.documentElement.scrollWidth"), width, "nothing scrolls sideways")
			backgrounds[evaluate[string](b, "getComputedStyle(document.body).backgroundColor")] = true

			if directory := os.Getenv("SCREENSHOTS"); directory != "" {
				image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
				require.NoError(t, err)
				repo.Write(t, filepath.Join(directory, scheme+"-"+device+".png"), image)
			}
		}
	}
	assert.Len(t, backgrounds, 2)
}

func TestTextFromObjectsStaysTextOnThePage(t *testing.T) {
	const markup = `"><img src=x onerror=alert(1)><script>document.title='x'</script>`
	objects := cases.Get(t, cases.HiddenInstall).Objects.Only("ProvisioningRequest").
		Patch(t, "ProvisioningRequest", "metadata:\n  name: |-\n    "+markup+"\nstatus:\n  provisioningStatus:\n    provisioningDetails: <b>bold</b>")
	b := openTab(t, binary.Serve(t, "--from", repo.Write(t, filepath.Join(t.TempDir(), "hostile.json"), objects.JSON(t))))
	b.follow(".finding h2 a")
	assert.Equal(t, 1, b.findings())
	assert.Contains(t, evaluate[string](b, "document.body.innerText"), markup)
	assert.Zero(t, evaluate[int](b, `document.querySelectorAll("img, script, .message b").length`))
}
