package check

import (
	"fmt"
	"slices"
	"strings"
)

// MaxPerGauge bounds the distinct values that a gauge's labels take from objects.
const MaxPerGauge = 500

// Overflow stands for all values past MaxPerGauge, in a gauge that is a sum.
const Overflow = "(other)"

// Gauge declares a metric that is not about findings, such as capacity.
type Gauge struct {
	Name   string
	Help   string
	Labels []string
	// Fixed is how many of the last labels have a fixed set of values, such as a
	// state. The others come from objects, so MaxPerGauge applies to them together.
	Fixed int
	// Histogram, if it is set, is the title under which the page draws the gauge.
	// Its last label is then a number of seconds or +Inf, and its values are cumulative.
	Histogram string
}

// Sample is one series of a gauge.
type Sample struct {
	Gauge  *Gauge
	Labels []string
	Value  float64
}

// Samples gathers series, and keeps each gauge within its cap. The first values
// that a gauge is given are those that it keeps. Equal label sets are one series,
// so no object can cause the duplicate that would fail a whole scrape.
type Samples struct {
	list  []Sample
	index map[seriesKey]int
	// seen has every value that each gauge was given, and whether it was admitted.
	seen map[*Gauge]map[string]bool
}

type seriesKey struct {
	gauge  *Gauge
	labels string
}

// Add adds to a series, which starts at 0. Past the cap it adds to the series
// of Overflow, so that the sum over all series stays exact.
func (s *Samples) Add(gauge *Gauge, value float64, labels ...string) {
	if !s.admits(gauge, labels) {
		open := len(labels) - gauge.Fixed
		labels = append(slices.Repeat([]string{Overflow}, open), labels[open:]...)
	}
	s.series(gauge, labels).Value += value
}

// Set overwrites a series. Past the cap it does nothing.
func (s *Samples) Set(gauge *Gauge, value float64, labels ...string) {
	if s.admits(gauge, labels) {
		s.series(gauge, labels).Value = value
	}
}

// List returns the series in the order they were first set.
func (s *Samples) List() []Sample { return s.list }

// Capped returns, for each gauge that has reached its cap, how many values have no series of their own.
func (s *Samples) Capped() map[*Gauge]int {
	capped := map[*Gauge]int{}
	for gauge, values := range s.seen {
		if len(values) > MaxPerGauge {
			capped[gauge] = len(values) - MaxPerGauge
		}
	}
	return capped
}

func (s *Samples) admits(gauge *Gauge, labels []string) bool {
	if len(labels) != len(gauge.Labels) {
		panic(fmt.Sprintf("%s takes %d labels, not %d", gauge.Name, len(gauge.Labels), len(labels)))
	}
	if s.seen == nil {
		s.seen, s.index = map[*Gauge]map[string]bool{}, map[seriesKey]int{}
	}
	if s.seen[gauge] == nil {
		s.seen[gauge] = map[string]bool{}
	}
	values, value := s.seen[gauge], strings.Join(labels[:len(labels)-gauge.Fixed], "\xff")
	if _, known := values[value]; !known {
		values[value] = len(values) < MaxPerGauge
	}
	return values[value]
}

func (s *Samples) series(gauge *Gauge, labels []string) *Sample {
	key := seriesKey{gauge, strings.Join(labels, "\xff")}
	i, known := s.index[key]
	if !known {
		i = len(s.list)
		s.index[key] = i
		s.list = append(s.list, Sample{Gauge: gauge, Labels: labels})
	}
	return &s.list[i]
}
