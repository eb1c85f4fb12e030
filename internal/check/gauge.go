package check

import (
	"fmt"
	"strings"
)

// Gauge declares a metric that is not about findings, such as capacity.
type Gauge struct {
	Name   string
	Help   string
	Labels []string
}

// Sample is one series of a gauge.
type Sample struct {
	Gauge  *Gauge
	Labels []string
	Value  float64
}

// Samples gathers series. Equal label sets are one series, so no object can
// cause the duplicate that would fail a whole scrape.
type Samples struct {
	list  []Sample
	index map[seriesKey]int
}

type seriesKey struct {
	gauge  *Gauge
	labels string
}

// Add adds to a series, which starts at 0.
func (s *Samples) Add(gauge *Gauge, value float64, labels ...string) {
	s.series(gauge, labels).Value += value
}

// Set overwrites a series.
func (s *Samples) Set(gauge *Gauge, value float64, labels ...string) {
	s.series(gauge, labels).Value = value
}

// List returns the series in the order they were first set.
func (s *Samples) List() []Sample { return s.list }

func (s *Samples) series(gauge *Gauge, labels []string) *Sample {
	if len(labels) != len(gauge.Labels) {
		panic(fmt.Sprintf("%s takes %d labels, not %d", gauge.Name, len(gauge.Labels), len(labels)))
	}
	key := seriesKey{gauge, strings.Join(labels, "\xff")}
	i, known := s.index[key]
	if !known {
		if s.index == nil {
			s.index = map[seriesKey]int{}
		}
		i = len(s.list)
		s.index[key] = i
		s.list = append(s.list, Sample{Gauge: gauge, Labels: labels})
	}
	return &s.list[i]
}
