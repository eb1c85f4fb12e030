package placement

import (
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Scheduler lets the delivery collector see what placements have decided, and whom they have dropped.
var Scheduler = snapshot.Loan[kinds.Scheduler]{
	Inputs: slices.Concat([]*snapshot.Input{placements.Input}, schedulerInputs, optionalInputs),
	Needs:  []*snapshot.Input{placements.Input, decisions.Input},
	In:     func(s *snapshot.Snapshot) kinds.Scheduler { return &lentHub{hub: newHub(s)} },
}

// lentHub schedules a placement only when it is asked about.
type lentHub struct {
	*hub
	indexed bool
}

func (l *lentHub) Decided(key object.Key) (*bitset.BitSet, string) {
	if l.placements.Get(key) == nil {
		return nil, l.placements.Doubt(key)
	}
	d := l.decidedFor(key)
	return d.has, d.doubt
}

func (l *lentHub) DroppedForBeingAway(key object.Key) *bitset.BitSet {
	dropped, p := l.none(), l.placements.Get(key)
	if p == nil || !l.sets.Status.Readable() {
		return dropped
	}
	if !l.indexed {
		l.indexSelectors(slices.Collect(l.placements.All()))
		l.indexed = true
	}
	s := l.filter([]*placement{p})[0]
	for i := range l.leftOutOf(s).EachSet() {
		taint := l.whyLeftOut(s, i).taint
		dropped.SetTo(i, taint != nil && taint.BuiltIn())
	}
	return dropped
}

func (l *lentHub) PredatesTaints() bool {
	return slices.ContainsFunc(slices.Collect(l.placements.All()), (*placement).predatesTaints)
}
