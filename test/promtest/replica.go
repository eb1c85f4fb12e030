package promtest

import (
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/internal/monitor"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

// Replica is the exporter's evaluator and collector, without its clock.
type Replica struct {
	Target   Labels
	Tables   snapshot.Tables
	Metrics  *metrics.Collector
	Registry *prometheus.Registry
	// JudgeAt, when set, stops the time for the checks, though not for ages.
	JudgeAt time.Time

	tb        testing.TB
	suite     check.Suite
	evaluator *evaluate.Evaluator
	status    monitor.Status
}

// NewReplica is a pod that has just started, with the labels that the operator gives it.
func NewReplica(tb testing.TB, suite check.Suite, pod, cluster string, objects cases.Objects) *Replica {
	tb.Helper()
	r := &Replica{
		Target:   Labels{"job": "fleetdrift", "namespace": "fleetdrift", "pod": pod, "instance": pod + ":9874", "cluster": cluster},
		Registry: prometheus.NewRegistry(), tb: tb, suite: suite, evaluator: evaluate.New(nil),
	}
	r.Metrics = &metrics.Collector{Version: "test", Latest: func() monitor.Status { return r.status }}
	r.Registry.MustRegister(r.Metrics)
	r.See(objects)
	return r
}

// See replaces the objects.
func (r *Replica) See(objects cases.Objects) {
	r.Tables = cases.Tables(r.tb, r.suite.Inputs(), objects.JSON(r.tb))
}

// Samples returns what a scrape would get.
func (r *Replica) Samples(now time.Time) (samples []Sample) {
	r.tb.Helper()
	judgeAt := r.JudgeAt
	if judgeAt.IsZero() {
		judgeAt = now
	}
	result := r.evaluator.Evaluate(r.suite, r.Tables, judgeAt)
	result.At = now
	r.status = monitor.Status{Report: result, CurrentAt: now, Took: map[string]time.Duration{"placement": time.Millisecond}}
	families, err := r.Registry.Gather()
	require.NoError(r.tb, err)
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			sample := Sample{Labels{"__name__": family.GetName()}, metric.GetGauge().GetValue() + metric.GetCounter().GetValue()}
			for _, label := range metric.GetLabel() {
				sample.Labels[label.GetName()] = label.GetValue()
			}
			samples = append(samples, sample)
		}
	}
	return samples
}

// Scraping returns the scrape function of Run for these replicas.
func (p *Prometheus) Scraping(replicas ...*Replica) func() {
	return func() {
		for _, r := range replicas {
			p.Scrape(r.Target, r.Samples(p.Now))
		}
	}
}
