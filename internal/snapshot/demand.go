package snapshot

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Demanded returns the inputs to read, given the tables read so far.
func Demanded(inputs []*Input, tables Tables) []*Input {
	current := New(tables, inputs, time.Time{})
	return slices.DeleteFunc(slices.Clone(inputs), func(in *Input) bool { return in.Demand != nil && !in.Demand(current) })
}

// Need is what has to be read of one kind.
type Need struct {
	Inputs []*Input
	// Names is nil if any of the inputs needs every object.
	Names []object.Key
	// MayGrow means that another input of the kind may turn out to be in demand, once the kinds that decide this have answered.
	MayGrow bool
}

// Equal reports whether two needs are met by the same reading.
func (n Need) Equal(other Need) bool {
	return slices.Equal(n.Inputs, other.Inputs) && slices.Equal(n.Names, other.Names)
}

// Needs is Demanded by kind, for a source that can fetch objects by name.
func Needs(inputs []*Input, tables Tables) map[object.Kind]Need {
	needs, undecided := map[object.Kind]Need{}, undecidedKinds(inputs, tables)
	for kind, ofKind := range ByKind(Demanded(inputs, tables)) {
		var names []object.Key
		if !slices.ContainsFunc(ofKind, func(in *Input) bool { return in.Names == nil }) {
			for _, in := range ofKind {
				names = append(names, in.Names(New(tables, inputs, time.Time{}))...)
			}
			slices.SortFunc(names, object.Key.Compare)
		}
		needs[kind] = Need{ofKind, slices.Compact(names), undecided[kind]}
	}
	return needs
}

func undecidedKinds(inputs []*Input, tables Tables) map[object.Kind]bool {
	current, undecided := New(tables, inputs, time.Time{}), map[object.Kind]bool{}
	for _, in := range inputs {
		if asked := current.For(inputs); in.Demand != nil && !in.Demand(asked) {
			isAwaited := func(other *Input) bool { return current.tables[other].Status == Syncing }
			undecided[in.Kind] = undecided[in.Kind] || slices.ContainsFunc(asked.read, isAwaited)
		}
	}
	return undecided
}
