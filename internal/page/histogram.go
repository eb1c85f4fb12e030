package page

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

type histogram struct {
	Title          string
	Bars           []bar
	Total, Tallest int
}

type bar struct {
	Range string
	Count int
}

// histogramsOf adds up each gauge that asks to be drawn, over all its labels but the last.
func histogramsOf(samples []check.Sample) (histograms []histogram) {
	within := map[string]map[float64]int{}
	for _, s := range samples {
		if title := s.Gauge.Histogram; title != "" {
			if within[title] == nil {
				within[title] = map[float64]int{}
			}
			bound, _ := strconv.ParseFloat(s.Labels[len(s.Labels)-1], 64) // The collector wrote it.
			within[title][bound] += int(s.Value)
		}
	}
	for _, title := range slices.Sorted(maps.Keys(within)) {
		h, previous := histogram{Title: title}, "0"
		for _, bound := range slices.Sorted(maps.Keys(within[title])) {
			b := bar{Range: "over " + previous, Count: within[title][bound] - h.Total}
			if !math.IsInf(bound, 1) {
				upper := check.FormatDuration(time.Duration(bound) * time.Second)
				b.Range, previous = previous+" to "+upper, upper
			}
			h.Bars, h.Total, h.Tallest = append(h.Bars, b), h.Total+b.Count, max(h.Tallest, b.Count)
		}
		if h.Total > 0 {
			histograms = append(histograms, h)
		}
	}
	return histograms
}
