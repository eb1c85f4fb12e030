//go:build e2e

package e2e

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

type tab struct {
	t        *testing.T
	ctx      context.Context //nolint:containedctx // to chromedp, a context is a tab
	exporter *binary.Exporter
}

// openTab serves some arguments, and opens the page.
func openTab(t *testing.T, args ...string) tab {
	t.Helper()
	b := newTab(t)
	b.exporter = binary.Serve(t, args...)
	b.open("/")
	return b
}

func newTab(t *testing.T) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program(t, "chromium", "chromium-browser", "google-chrome")), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.IgnoreCertErrors,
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
	return tab{t: t, ctx: ctx}
}

func (b tab) open(path string) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, chromedp.Navigate("http://"+b.exporter.Address+path)))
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

// texts returns the visible text of each element that matches.
func (b tab) texts(selector string) []string {
	return evaluate[[]string](b, "[...document.querySelectorAll("+strconv.Quote(selector)+")].filter(e => e.checkVisibility()).map(e => e.innerText)")
}

func (b tab) text(selector string) string { return strings.Join(b.texts(selector), "\n") }

func (b tab) inView(selector string) bool {
	return evaluate[bool](b, "(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector("+strconv.Quote(selector)+").getBoundingClientRect())")
}

// search types without submitting, and waits for the heading.
func (b tab) search(keys, heading string) {
	b.t.Helper()
	b.open("/")
	require.NoError(b.t, chromedp.Do(b.ctx, chromedp.SendKeys(chromedp.CSS("input"), keys)))
	binary.Eventually(b.t, func(t *assert.CollectT) { assert.Contains(t, b.text("h1"), heading) })
}

// screenshot saves the view, if SCREENSHOTS names a directory.
func (b tab) screenshot(name string) {
	if directory := os.Getenv("SCREENSHOTS"); directory != "" {
		image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		require.NoError(b.t, err)
		repo.Write(b.t, filepath.Join(directory, name+".png"), image)
	}
}
