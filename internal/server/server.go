// Package server is the exporter's HTTP endpoint: routes, limits and shutdown.
package server

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/exporter-toolkit/web"
	"golang.org/x/sync/errgroup"
)

// The rights that guard each part, as non-resource URLs. They are not the paths
// of the requests, because those mean something to the API server too: every user
// may get /api/*, and a right to /metrics opens the API server's own metrics.
const (
	MetricsRight   = "/fleetdrift/metrics"
	FindingsRight  = "/fleetdrift/findings"
	ProfilingRight = "/debug/pprof"
)

const shutdownGrace = 3 * time.Second

// Routes are what the server serves.
type Routes struct {
	Metrics  prometheus.Gatherer
	Findings http.Handler
	Ready    func() bool
	// Guard admits the callers that have a right. Nil admits everybody.
	Guard func(right string, next http.Handler) http.Handler
	// MaxRequests bounds each part separately, so that readers of the page cannot starve scrapes.
	MaxRequests int
	Profiling   bool
	Logger      *slog.Logger
}

// Handler leaves only the probes open and unbounded. Neither asks the API
// server: a restart would cure nothing, and would reset first-sight ages.
func (r Routes) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !r.Ready() {
			http.Error(w, "not every kind has synced yet", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	mux.Handle("GET /metrics", r.protect(MetricsRight, promhttp.HandlerFor(r.Metrics, promhttp.HandlerOpts{
		ErrorLog: slog.NewLogLogger(r.Logger.Handler(), slog.LevelError), ErrorHandling: promhttp.ContinueOnError,
	})))
	mux.Handle("GET /", r.protect(FindingsRight, r.Findings))
	if r.Profiling {
		mux.Handle("GET /debug/pprof/", r.protect(ProfilingRight, http.HandlerFunc(pprof.Index)))
		mux.Handle("GET /debug/pprof/profile", r.protect(ProfilingRight, http.HandlerFunc(pprof.Profile)))
	}
	return mux
}

func (r Routes) protect(right string, handler http.Handler) http.Handler {
	if r.Guard != nil {
		handler = r.Guard(right, handler)
	}
	return limit(r.MaxRequests, handler)
}

// limit lets a burst queue briefly, and refuses what would pile up.
func limit(requests int, next http.Handler) http.Handler {
	const patience = 2 * time.Second
	slots := make(chan struct{}, requests)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
			next.ServeHTTP(w, r)
		case <-time.After(patience):
			w.Header().Set("Retry-After", "1")
			http.Error(w, "too many requests at once", http.StatusServiceUnavailable)
		}
	})
}

// Serve returns nil once ctx has ended and requests have drained.
func Serve(ctx context.Context, routes Routes, flags *web.FlagConfig) error {
	server := &http.Server{
		Handler:           routes.Handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       5 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return web.ListenAndServe(server, flags, routes.Logger) })
	group.Go(func() error {
		<-ctx.Done()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			return server.Close()
		}
		return nil
	})
	if err := group.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
