package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
	"github.com/prometheus/client_golang/prometheus"
	runtimemetrics "github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/exporter-toolkit/web"
	"github.com/prometheus/exporter-toolkit/web/kingpinflag"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/auth"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/cluster"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/logging"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/internal/monitor"
	"github.com/fleetdrift/fleetdrift/internal/page"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/server"
)

// defaultAddress is loopback, since findings name clusters.
const defaultAddress = "127.0.0.1:9874"

// outageGrace is how long after the checks turn blind a known scraper is still
// admitted, which is long enough for the alert on that to fire.
const outageGrace = 30 * time.Minute

// The heap is nearly all long-lived objects, so collecting early trades a little CPU for a smaller peak.
// That is cheaper once the lists, which make most of the garbage, are over.
const startingGCPercent, readyGCPercent = 55, 28

func setGCPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

type serveFlags struct {
	source *sourceFlags
	suite  *suiteFlags
	web    *web.FlagConfig

	staleAfter                               time.Duration
	maxRequests                              int
	authorize, clientCertificates, profiling bool
	logLevel, logFormat                      string
}

func defineServe(clause *kingpin.CmdClause) command {
	f := &serveFlags{source: defineSourceFlags(clause)}
	f.source.defineFrom(clause)
	clause.Flag("stale-after", "How long a kind may go without proof of freshness before its checks are blind.").Default("2m").DurationVar(&f.staleAfter)
	f.suite = defineSuiteFlags(clause)
	f.web = kingpinflag.AddFlags(clause, defaultAddress)
	clause.Flag("web.authorize", "Admit only callers whom the API server knows and allows. The probes stay open.").BoolVar(&f.authorize)
	clause.Flag("web.client-certificates", "Know callers by the API server's client certificates too, not only by tokens.").BoolVar(&f.clientCertificates)
	clause.Flag("web.max-requests", "Most requests at once, to /metrics and to the page each.").Default("16").IntVar(&f.maxRequests)
	clause.Flag("web.enable-pprof", "Serve profiles at /debug/pprof/.").BoolVar(&f.profiling)
	clause.Flag("log.level", "Least level to log: debug, info, warn or error.").Default("info").EnumVar(&f.logLevel, logging.Levels...)
	clause.Flag("log.format", "Format of the log: logfmt or json.").Default("logfmt").EnumVar(&f.logFormat, logging.Formats...)
	return func(ctx context.Context) (int, error) { return 0, f.serve(ctx) }
}

func (f *serveFlags) validate() error {
	switch {
	case f.staleAfter < cluster.MinStaleAfter:
		return fmt.Errorf("--stale-after must be at least %s", cluster.MinStaleAfter)
	case f.maxRequests < 1:
		return errors.New("--web.max-requests must be at least 1")
	case f.source.at != "" && len(f.source.paths) == 0:
		return errors.New("--at needs --from: a live cluster is judged as it is now")
	case f.authorize && (len(f.source.paths) > 0 || *f.web.WebConfigFile == ""):
		return errors.New("--web.authorize needs a live cluster, and TLS from --web.config.file")
	case f.clientCertificates && !f.authorize:
		return errors.New("--web.client-certificates needs --web.authorize")
	default:
		return nil
	}
}

// exporter is the parts of `serve` while they are wired together.
type exporter struct {
	logger  log.Logger
	monitor monitor.Config
	metrics metrics.Collector
	routes  server.Routes
	// source says what is being read, for the page.
	source string
}

func (f *serveFlags) serve(ctx context.Context) error {
	if err := f.validate(); err != nil {
		return err
	}
	// SIGHUP reloads users' checks. It must not end a process that has none, or that is still starting.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	f.suite.optOut(len(f.source.paths) == 0)
	selected, err := f.suite.build(loadAny)
	if err != nil {
		return err
	}
	setGCPercent(startingGCPercent)
	if !f.profiling {
		runtime.MemProfileRate = 0 // Nobody could read the samples.
	}
	logger := logging.New(os.Stderr, f.logLevel, f.logFormat)
	reloader := custom.NewReloader(selected.loader, logger)
	e := &exporter{
		logger:  logger,
		monitor: monitor.Config{Suite: func() check.Suite { return selected.use(reloader.Current()) }, Ignore: selected.ignore, Notes: selected.notes, Logger: logger},
		metrics: metrics.Collector{Version: version, Revision: revision},
		routes:  server.Routes{MaxRequests: f.maxRequests, Profiling: f.profiling, Logger: logging.Slog(logger)},
	}
	if len(f.source.paths) > 0 {
		err = f.openDump(ctx, e)
	} else {
		err = f.openCluster(e)
	}
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	if len(selected.loader.Paths) > 0 {
		e.metrics.ReloadFailed = reloader.Failed
		go reloader.Run(ctx, hangups)
	}
	return e.run(ctx, f.web)
}

func (f *serveFlags) openDump(ctx context.Context, e *exporter) error {
	read, err := f.source.read(ctx, e.monitor.Suite().Inputs())
	if err != nil {
		return err
	}
	e.monitor.Source, e.monitor.Now, e.monitor.Notes = read.source, read.now, slices.Concat(e.monitor.Notes, read.notes)
	e.monitor.Losses, e.source = read.losses, "the files "+strings.Join(f.source.paths, ", ")
	return read.broken
}

func (f *serveFlags) openCluster(e *exporter) error {
	config, client, err := f.source.connect()
	if err != nil {
		return err
	}
	watcher := client.Watch(f.staleAfter, e.logger)
	e.monitor.Source, e.monitor.Now, e.metrics.Health = watcher, time.Now, watcher.Health
	if e.source = "the cluster at " + quote.URL(config.Host); !f.authorize {
		return nil
	}
	reviewer, err := auth.NewReviewer(config, f.clientCertificates)
	if err != nil {
		return err
	}
	e.routes.Guard = auth.NewGuard(reviewer, f.staleAfter+outageGrace, e.logger).Require
	return nil
}

func (e *exporter) run(ctx context.Context, flags *web.FlagConfig) error {
	_ = level.Info(e.logger).Log("msg", "Starting", "version", version)
	e.monitor.OnReady = func() { setGCPercent(readyGCPercent) }
	running := monitor.Start(ctx, e.monitor)
	e.metrics.Latest = running.Latest
	registry := prometheus.NewRegistry()
	registry.MustRegister(&e.metrics, runtimemetrics.NewGoCollector(), runtimemetrics.NewProcessCollector(runtimemetrics.ProcessCollectorOpts{}))

	e.routes.Metrics, e.routes.Ready = registry, running.Ready
	e.routes.Findings = page.Site{
		Report: func() *report.Report { return running.Latest().Report }, Source: e.source, ReadAt: e.readAt(), Version: version,
		RunbookNames: alerts.RunbookNames(), Runbook: alerts.Runbook, RunbookFor: alerts.RunbookFor(collectors.Default().Checks()),
	}.Handler()
	return server.Serve(ctx, e.routes, flags)
}

// readAt returns a function that gives the time up to which all that is shown is known to be current.
func (e *exporter) readAt() func() time.Time {
	started := time.Now()
	return func() time.Time {
		if e.metrics.Health == nil { // A dump is read once.
			return started
		}
		oldest := e.metrics.Latest().CurrentAt
		for _, h := range e.metrics.Health() {
			if !h.FreshAt.IsZero() && h.FreshAt.Before(oldest) {
				oldest = h.FreshAt
			}
		}
		return oldest
	}
}
