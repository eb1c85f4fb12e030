package cases

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/dump"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Tables reads text as a dump.
func Tables(tb testing.TB, inputs []*snapshot.Input, text []byte) snapshot.Tables {
	tb.Helper()
	source := dump.New([]string{dump.Stdin}, bytes.NewReader(slices.Concat(text, []byte("\n{}")))) // An empty dump would be an error.
	tables, err := source.Read(tb.Context(), inputs)
	require.NoError(tb, err)
	require.NoError(tb, source.Err())
	return tables
}

// Evaluate runs a suite once.
func Evaluate(tb testing.TB, suite check.Suite, objects Objects, at time.Time) *report.Report {
	tb.Helper()
	return evaluate.Once(suite, Tables(tb, suite.Inputs(), objects.JSON(tb)), nil, at)
}

// AsJSON returns a report as its users get it.
func AsJSON(tb testing.TB, r *report.Report) Report {
	tb.Helper()
	var out bytes.Buffer
	require.NoError(tb, r.WriteJSON(&out, report.Filter{}))
	return ParseReport(tb, out.Bytes())
}

// Judge runs the built-in checks on objects, at the case's time.
func (c Case) Judge(tb testing.TB, objects Objects) Report {
	tb.Helper()
	return AsJSON(tb, Evaluate(tb, collectors.Default(), objects, c.At))
}

// Gauges returns the built-in gauges, each series as its name and label values with spaces between.
func (c Case) Gauges(tb testing.TB, objects Objects) map[string]float64 {
	tb.Helper()
	result := Evaluate(tb, collectors.Default(), objects, c.At)
	require.Empty(tb, result.Notes)
	values := map[string]float64{}
	for _, sample := range result.Samples {
		values[strings.Join(append([]string{strings.TrimPrefix(sample.Gauge.Name, "fleetdrift_")}, sample.Labels...), " ")] = sample.Value
	}
	return values
}
