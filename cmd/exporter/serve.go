package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/exporter-toolkit/web"
	"github.com/prometheus/exporter-toolkit/web/kingpinflag"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/cluster"
	"github.com/fleetdrift/fleetdrift/internal/logging"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/internal/monitor"
	"github.com/fleetdrift/fleetdrift/internal/server"
)

// defaultAddress is loopback, since findings name clusters.
const defaultAddress = "127.0.0.1:9874"

type serveFlags struct {
	source *sourceFlags
	suite  *suiteFlags
	web    *web.FlagConfig

	staleAfter          time.Duration
	maxRequests         int
	profiling           bool
	logLevel, logFormat string
}

func defineServe(clause *kingpin.CmdClause) command {
	f := &serveFlags{source: defineSourceFlags(clause)}
	clause.Flag("from", pathsHelp+" Repeatable.").PlaceHolder("PATH").StringsVar(&f.source.paths)
	clause.Flag("stale-after", "How long a kind may go without proof of freshness before its checks are blind.").Default("2m").DurationVar(&f.staleAfter)
	f.suite = defineSuiteFlags(clause)
	f.web = kingpinflag.AddFlags(clause, defaultAddress)
	clause.Flag("web.max-requests", "Most requests at once, to /metrics and to the page each.").Default("16").IntVar(&f.maxRequests)
	clause.Flag("web.enable-pprof", "Serve profiles at /debug/pprof/.").BoolVar(&f.profiling)
	clause.Flag("log.level", "Least level to log: debug, info, warn or error.").Default("info").EnumVar(&f.logLevel, logging.Levels...)
	clause.Flag("log.format", "Format of the log: logfmt or json.").Default("logfmt").EnumVar(&f.logFormat, logging.Formats...)
	return func(ctx context.Context) (int, error) { return 0, f.serve(ctx) }
}

func (f *serveFlags) serve(ctx context.Context) error {
	switch {
	case f.staleAfter < cluster.MinStaleAfter:
		return fmt.Errorf("--stale-after must be at least %s", cluster.MinStaleAfter)
	case f.maxRequests < 1:
		return errors.New("--web.max-requests must be at least 1")
	}
	logger := logging.New(os.Stderr, f.logLevel, f.logFormat)
	suite, ignore, err := f.suite.build()
	if err != nil {
		return err
	}
	config := monitor.Config{Suite: func() check.Suite { return suite }, Ignore: ignore, Logger: logger}
	exported := &metrics.Collector{Version: version, Revision: revision}
	routes := server.Routes{MaxRequests: f.maxRequests, Profiling: f.profiling, Logger: logging.Slog(logger)}
	if len(f.source.paths) > 0 {
		err = f.openDump(ctx, &config)
	} else {
		err = f.openCluster(&config, exported, logger)
	}
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	_ = level.Info(logger).Log("msg", "Starting", "version", version)
	running := monitor.Start(ctx, config)
	exported.Latest = running.Latest

	registry := prometheus.NewRegistry()
	registry.MustRegister(exported, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes.Metrics, routes.Ready, routes.Findings = registry, running.Ready, http.NotFoundHandler()
	return server.Serve(ctx, routes, f.web)
}

func (f *serveFlags) openDump(ctx context.Context, config *monitor.Config) error {
	read, err := f.source.read(ctx, config.Suite().Inputs())
	if err != nil {
		return err
	}
	config.Source, config.Now, config.Notes = read.source, read.now, read.notes
	return read.broken
}

func (f *serveFlags) openCluster(config *monitor.Config, exported *metrics.Collector, logger log.Logger) error {
	if f.source.at != "" {
		return errors.New("--at needs --from: a live cluster is judged as it is now")
	}
	_, client, err := f.source.connect()
	if err != nil {
		return err
	}
	watcher := client.Watch(f.staleAfter, logger)
	config.Source, config.Now, exported.Health = watcher, time.Now, watcher.Health
	return nil
}
