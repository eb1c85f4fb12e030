package placement

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// tell lists the placements that drop a cluster they want before those that take it, and those that do not want it last.
func tell(s *snapshot.Snapshot, cluster string, into *check.Story) {
	h := hubOf(s)
	i, exists := slices.BinarySearch(h.names, cluster)
	if !exists {
		return
	}
	for _, schedule := range h.schedules {
		v := h.verdictOn(schedule, uint(i))
		into.Placements = append(into.Placements, check.StoryPlacement{
			Placement: schedule.Path(), Selected: v.Selected, Step: v.Step, Detail: quote.Clip(v.Detail, maxExplanation),
			Wanted: v.Selected || slices.Index(stepOrder, v.Step) <= slices.Index(stepOrder, stepDeleting),
		})
	}
	slices.SortStableFunc(into.Placements, func(a, b check.StoryPlacement) int {
		return slices.Index(stepOrder, a.Step) - slices.Index(stepOrder, b.Step)
	})
}
