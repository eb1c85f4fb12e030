// Package metrics shows a report to Prometheus.
package metrics

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/monitor"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Collector builds constant metrics at each scrape, from memory alone.
type Collector struct {
	Latest func() monitor.Status
	// Health is nil for a dump.
	Health func() []snapshot.Health
	// ReloadFailed is nil without --checks.
	ReloadFailed      func() bool
	Version, Revision string

	mu      sync.Mutex
	digests map[*report.Result]*digest
}

// Describe sends nothing, since users' checks come and go while the process runs.
func (*Collector) Describe(chan<- *prometheus.Desc) {}

// Collect implements prometheus.Collector.
func (c *Collector) Collect(out chan<- prometheus.Metric) {
	s := scrape{out: out, descriptors: map[*check.Gauge]*prometheus.Desc{}}
	status := c.Latest()
	digests := c.digestsOf(status.Results)
	for _, result := range status.Results {
		s.result(result, digests[result], status.At)
	}
	for _, sample := range status.Samples {
		s.send(sample.Gauge, sample.Value, sample.Labels...)
	}
	if c.Health != nil {
		s.kinds(c.Health())
	}
	if c.ReloadFailed != nil {
		s.send(reloadSuccessful, oneIf(!c.ReloadFailed()))
	}
	for gauge, values := range status.Capped {
		s.send(gaugeCapped, float64(values), gauge.Name)
	}
	var total time.Duration
	for collector, took := range status.Took {
		s.send(collectorTook, took.Seconds(), collector)
		total += took
	}
	s.send(evaluatedAt, unixSeconds(status.CurrentAt))
	s.send(annotationsFaulty, float64(status.FaultyAnnotations))
	s.send(evaluationTook, total.Seconds())
	s.send(buildInfo, 1, c.Version, c.Revision, runtime.Version())
}

func (c *Collector) digestsOf(results []*report.Result) map[*report.Result]*digest {
	c.mu.Lock()
	defer c.mu.Unlock()
	current := make(map[*report.Result]*digest, len(results))
	for _, result := range results {
		if current[result] = c.digests[result]; current[result] == nil {
			current[result] = digestOf(result)
		}
	}
	c.digests = current
	return current
}

type scrape struct {
	out         chan<- prometheus.Metric
	descriptors map[*check.Gauge]*prometheus.Desc
}

func (s scrape) send(family *check.Gauge, value float64, labels ...string) {
	desc := s.descriptors[family]
	if desc == nil {
		desc = prometheus.NewDesc(family.Name, family.Help, family.Labels, nil)
		s.descriptors[family] = desc
	}
	valueType := prometheus.GaugeValue
	if strings.HasSuffix(family.Name, "_total") {
		valueType = prometheus.CounterValue
	}
	metric, err := prometheus.NewConstMetric(desc, valueType, value, labels...)
	if err != nil {
		metric = prometheus.NewInvalidMetric(desc, err)
	}
	s.out <- metric
}

func (s scrape) result(result *report.Result, d *digest, now time.Time) {
	c := result.Check
	ages := AgeFamily(c)
	for _, f := range d.exported {
		s.send(ages, f.Age(now).Truncate(time.Second).Seconds(), f.LabelValues()...)
	}
	for _, reason := range c.Reasons {
		for _, severity := range reason.Severities() {
			s.send(findings, float64(d.counts[grade{reason, severity}]), c.ID, reason.Name, severity.String())
		}
	}
	for reason, clusters := range d.clusters {
		s.send(clustersAffected, float64(clusters), c.ID, reason.Name)
	}
	for _, state := range check.States {
		s.send(checkState, oneIf(state == result.State), c.ID, string(state))
	}
	s.send(findingsDropped, float64(result.Count()-len(d.exported)), c.ID)
	s.send(subjectsDropped, float64(d.subjectsDropped), c.ID)
	s.send(findingsIgnored, float64(result.Ignored()), c.ID)
	s.send(checkObjects, float64(result.Judged), c.ID)
	s.send(checkObjectsUnjudged, float64(result.Unjudged), c.ID)
	s.send(checkObjectsFailing, float64(result.Failing), c.ID)
}

// watchStates go from best to worst.
var watchStates = []snapshot.Status{snapshot.Listed, snapshot.NotServed, snapshot.Syncing, snapshot.Stale, snapshot.Forbidden}

// kinds keeps namespaces and versions out of a series' identity. Where one
// resource has several watches, it shows the worst.
func (s scrape) kinds(watches []snapshot.Health) {
	merged := map[string]snapshot.Health{}
	for _, h := range watches {
		if other, known := merged[h.Kind.String()]; known {
			h.Objects, h.Errors = h.Objects+other.Objects, h.Errors+other.Errors
			if slices.Index(watchStates, other.Status) > slices.Index(watchStates, h.Status) {
				h.Status = other.Status
			}
			if other.FreshAt.Before(h.FreshAt) {
				h.FreshAt = other.FreshAt
			}
		}
		merged[h.Kind.String()] = h
	}
	for resource, h := range merged {
		for _, state := range watchStates {
			s.send(kindState, oneIf(state == h.Status), resource, string(state))
		}
		s.send(kindObjects, float64(h.Objects), resource)
		s.send(kindErrors, float64(h.Errors), resource)
		if !h.FreshAt.IsZero() {
			s.send(kindFresh, unixSeconds(h.FreshAt), resource)
		}
	}
}

func unixSeconds(t time.Time) float64 { return float64(t.Unix()) }

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
