// Package promtest runs Prometheus's own storage, PromQL engine and rule
// manager on a simulated clock, fed by the exporter's own collector.
package promtest

import (
	"context"
	"log/slog"
	"maps"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/model/value"
	"github.com/prometheus/prometheus/promql"
	"github.com/prometheus/prometheus/rules"
	"github.com/prometheus/prometheus/util/teststorage"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/repo"
)

// Labels are those of a target, a series or an alert.
type Labels = map[string]string

// Sample is one series at one time. Its name is the label __name__.
type Sample struct {
	Labels Labels
	Value  float64
}

// Alert is one that fires.
type Alert struct{ Labels, Annotations Labels }

// Prometheus is driven by Run.
type Prometheus struct {
	Now time.Time

	tb        testing.TB
	storage   *teststorage.TestStorage
	engine    *promql.Engine
	groups    []*rules.Group
	evaluated map[*rules.Group]time.Time
	// scraped is each target's last series, to mark as stale those that go.
	scraped map[string]map[string]labels.Labels
}

// New loads a plain rule file, which may be nil.
func New(tb testing.TB, start time.Time, ruleFile []byte) *Prometheus {
	tb.Helper()
	p := &Prometheus{Now: start, tb: tb, storage: teststorage.New(tb), evaluated: map[*rules.Group]time.Time{}, scraped: map[string]map[string]labels.Labels{}}
	p.engine = promql.NewEngine(promql.EngineOpts{MaxSamples: 50e6, Timeout: time.Minute})
	manager := rules.NewManager(&rules.ManagerOptions{
		QueryFunc: rules.EngineQueryFunc(p.engine, p.storage), AppendableV2: p.storage, Queryable: p.storage,
		Context: tb.Context(), Logger: slog.New(slog.DiscardHandler), ExternalURL: new(url.URL),
		NotifyFunc: func(context.Context, string, ...*rules.Alert) {},
	})
	path := repo.Write(tb, filepath.Join(tb.TempDir(), "rules.yaml"), ruleFile)
	groups, errs := manager.LoadGroups(time.Second, labels.EmptyLabels(), "", nil, false, path)
	require.Empty(tb, errs)
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		p.groups = append(p.groups, groups[key])
		for _, rule := range groups[key].AlertingRules() {
			rule.SetRestored(true) // or it would write no ALERTS series
		}
	}
	return p
}

// Scrape stores what a target gave. No samples is a failed scrape.
func (p *Prometheus) Scrape(target Labels, samples []Sample) {
	p.tb.Helper()
	appender, current := p.storage.Appender(p.tb.Context()), map[string]labels.Labels{}
	add := func(series labels.Labels, v float64) {
		_, err := appender.Append(0, series, p.Now.UnixMilli(), v)
		require.NoError(p.tb, err)
	}
	for _, sample := range samples {
		merged := maps.Clone(sample.Labels)
		maps.Copy(merged, target)
		series := labels.FromMap(merged).WithoutEmpty()
		current[series.String()] = series
		add(series, sample.Value)
	}
	id := labels.FromMap(target).String()
	for key, series := range p.scraped[id] {
		if _, still := current[key]; !still {
			add(series, math.Float64frombits(value.StaleNaN))
		}
	}
	p.scraped[id] = current
	require.NoError(p.tb, appender.Commit())
}

// Run calls scrape and then evaluates the rules that are due, once a step.
func (p *Prometheus) Run(length, step time.Duration, scrape func()) {
	p.tb.Helper()
	for end := p.Now.Add(length); p.Now.Before(end); p.Now = p.Now.Add(step) {
		scrape()
		for _, group := range p.groups {
			if p.Now.Sub(p.evaluated[group]) < group.Interval() {
				continue
			}
			p.evaluated[group] = p.Now
			group.Eval(p.tb.Context(), p.Now)
			for _, rule := range group.Rules() {
				require.NoError(p.tb, rule.LastError(), rule.Name())
			}
		}
	}
}

// Firing returns the alerts of that name, or all if it is empty.
func (p *Prometheus) Firing(name string) (firing []Alert) {
	for _, group := range p.groups {
		for _, rule := range group.AlertingRules() {
			for _, alert := range rule.ActiveAlerts() {
				if alert.State == rules.StateFiring && (name == "" || name == rule.Name()) {
					firing = append(firing, Alert{alert.Labels.Map(), alert.Annotations.Map()})
				}
			}
		}
	}
	return firing
}

// Query evaluates an expression now.
func (p *Prometheus) Query(expr string) (samples []Sample) {
	p.tb.Helper()
	vector, err := rules.EngineQueryFunc(p.engine, p.storage)(p.tb.Context(), expr, p.Now)
	require.NoError(p.tb, err, expr)
	for _, sample := range vector {
		samples = append(samples, Sample{sample.Metric.Map(), sample.F})
	}
	return samples
}

// Values returns the result of an expression by one of its labels.
func (p *Prometheus) Values(expr, label string) map[string]float64 {
	p.tb.Helper()
	values := map[string]float64{}
	for _, sample := range p.Query(expr) {
		require.NotContains(p.tb, values, sample.Labels[label], expr)
		values[sample.Labels[label]] = sample.Value
	}
	return values
}
