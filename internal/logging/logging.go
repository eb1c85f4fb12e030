// Package logging sets up go-kit/log as the one logger of the process.
package logging

import (
	"fmt"
	"io"
	"log/slog"
	"slices"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"
	sloggokit "github.com/tjhop/slog-gokit"
	"k8s.io/klog/v2"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// The values that New accepts.
var (
	Levels  = []string{"debug", "info", "warn", "error"}
	Formats = []string{"logfmt", "json"}
)

// New returns the logger, and routes client-go's logs into it.
func New(w io.Writer, minLevel, format string) log.Logger {
	logger := log.NewLogfmtLogger(log.NewSyncWriter(w))
	if format == "json" {
		logger = log.NewJSONLogger(log.NewSyncWriter(w))
	}
	logger = level.NewFilter(redacting(logger), level.Allow(level.ParseDefault(minLevel, level.InfoValue())))

	// client-go reports every retry. fleetdrift logs each of those errors
	// itself, once, so the rest is detail.
	if minLevel == "debug" {
		klog.SetSlogLogger(Slog(logger))
	} else {
		klog.SetSlogLogger(slog.New(slog.DiscardHandler))
	}
	return log.With(logger, "ts", log.DefaultTimestampUTC)
}

// redacting keeps credentials out of the log, whichever library wrote the line.
func redacting(next log.Logger) log.Logger {
	return log.LoggerFunc(func(keysAndValues ...any) error {
		safe := slices.Clone(keysAndValues)
		for i, value := range safe {
			if text := fmt.Sprint(value); quote.Redact(text) != text {
				safe[i] = quote.Redact(text)
			}
		}
		return next.Log(safe...)
	})
}

// Slog adapts the logger for libraries that want a *slog.Logger.
func Slog(logger log.Logger) *slog.Logger {
	return slog.New(sloggokit.NewGoKitHandler(logger, slog.LevelInfo))
}
