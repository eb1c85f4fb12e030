package server

import (
	"log/slog"
	"net/http"
	"testing"
	"testing/synctest"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
)

func routes(findings http.HandlerFunc) Routes {
	return Routes{Metrics: prometheus.NewRegistry(), Findings: findings, Ready: func() bool { return false }, MaxRequests: 2, Logger: slog.New(slog.DiscardHandler)}
}

func TestABusyPageStarvesNeitherScrapesNorProbes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		handler := routes(func(http.ResponseWriter, *http.Request) { <-release }).Handler().ServeHTTP
		for range 2 {
			go assert.HTTPSuccess(t, handler, http.MethodGet, "/", nil)
		}
		synctest.Wait()
		for path, want := range map[string]int{"/": 503, "/metrics": 200, "/healthz": 200, "/readyz": 503} {
			assert.HTTPStatusCode(t, handler, http.MethodGet, path, nil, want)
		}
	})
}

func TestOnlyTheProbesAreOpenAndProfilingIsOff(t *testing.T) {
	r := routes(http.NotFound)
	assert.HTTPStatusCode(t, r.Handler().ServeHTTP, http.MethodGet, "/debug/pprof/", nil, http.StatusNotFound)

	r.Profiling = true
	r.Guard = func(right string, _ http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "needs "+right, http.StatusForbidden) })
	}
	for path, want := range map[string]string{
		"/metrics": "needs " + MetricsRight, "/": "needs " + FindingsRight, "/api/findings": "needs " + FindingsRight,
		"/debug/pprof/heap": "needs " + ProfilingRight, "/debug/pprof/profile": "needs " + ProfilingRight, "/healthz": "ok",
	} {
		assert.HTTPBodyContains(t, r.Handler().ServeHTTP, http.MethodGet, path, nil, want)
	}
}
