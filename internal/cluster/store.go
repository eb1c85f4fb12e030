package cluster

import (
	"context"
	"reflect"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// store holds the objects of one kind, once for each input that reads it.
type store map[*snapshot.Input]snapshot.Entries

func newStore(inputs []*snapshot.Input) store {
	s := make(store, len(inputs))
	for _, in := range inputs {
		s[in] = snapshot.NewEntries()
	}
	return s
}

// listAll returns a store of all objects at an endpoint, and the version to watch from.
func listAll(ctx context.Context, at *endpoint, inputs []*snapshot.Input) (objects store, version string, err error) {
	objects = newStore(inputs)
	version, err = at.list(ctx, objects.add)
	return objects, version, err
}

// add reads an object for every input.
func (s store) add(data []byte) {
	for in, entries := range s {
		entry, _ := decode(in, data)
		entries.Put(entry)
	}
}

// decode takes the resourceVersion out of the object. No check reads it, and
// without it two versions are equal if they differ in nothing that is kept.
func decode(in *snapshot.Input, data []byte) (_ snapshot.Entry, resourceVersion string) {
	entry := in.Decode(data, nil)
	resourceVersion, entry.Base().ResourceVersion = entry.Base().ResourceVersion, ""
	return entry, resourceVersion
}

// change is how much an update alters.
type change int

const (
	changesNothing change = iota
	changesFigures
	changesVerdicts
)

// put adds or replaces an object.
func (s store) put(in *snapshot.Input, entry snapshot.Entry) change {
	before, held := s[in].Get(entry.Base().Key)
	if !held && entry.Unwanted() || reflect.DeepEqual(before, entry) {
		return changesNothing
	}
	s[in].Put(entry)
	was, wasMeasurable := before.Item.(snapshot.Measurable)
	is, isMeasurable := entry.Item.(snapshot.Measurable)
	if wasMeasurable && isMeasurable && before.Err == nil && entry.Err == nil && reflect.DeepEqual(was.WithoutFigures(), is.WithoutFigures()) {
		return changesFigures
	}
	return changesVerdicts
}

func (s store) remove(key object.Key) {
	for _, entries := range s {
		entries.Remove(key)
	}
}

func (s store) size() (objects int) {
	for _, entries := range s {
		objects = max(objects, entries.Len())
	}
	return objects
}

// table is empty for an input that has not been listed.
func (s store) table(in *snapshot.Input, status snapshot.Status, detail string) *snapshot.Table {
	if entries, listed := s[in]; listed {
		return entries.Table(status, detail)
	}
	return snapshot.NewTable(status, detail)
}
