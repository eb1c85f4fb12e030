package cluster

import (
	"context"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// store holds the objects of one kind, once for each input that reads it. They
// are kept in a table's order, so that making one is little more than a copy.
type store map[*snapshot.Input][]snapshot.Entry

func newStore(inputs []*snapshot.Input) store {
	s := make(store, len(inputs))
	for _, in := range inputs {
		s[in] = []snapshot.Entry{}
	}
	return s
}

// decoded is an object as one input reads it.
type decoded struct {
	snapshot.Entry
	input *snapshot.Input
}

func decode(inputs []*snapshot.Input, data []byte) []decoded {
	views := make([]decoded, len(inputs))
	for i, in := range inputs {
		views[i] = decoded{in.Decode(data, nil), in}
	}
	return views
}

// put adds or replaces an object.
func (s store) put(views []decoded) {
	for _, view := range views {
		entries := s[view.input]
		if i, found := snapshot.Search(entries, view.Base().Key); found {
			entries[i] = view.Entry
		} else {
			s[view.input] = slices.Insert(entries, i, view.Entry)
		}
	}
}

// listAll returns a store of all objects at an endpoint, and the version to watch from.
func listAll(ctx context.Context, at *endpoint, inputs []*snapshot.Input) (objects store, version string, err error) {
	objects = newStore(inputs)
	version, err = at.list(ctx, func(data []byte) { objects.put(decode(inputs, data)) })
	return objects, version, err
}

func (s store) remove(key object.Key) {
	for in, entries := range s {
		if i, found := snapshot.Search(entries, key); found {
			s[in] = slices.Delete(entries, i, i+1)
		}
	}
}

func (s store) size() (objects int) {
	for _, entries := range s {
		objects = max(objects, len(entries))
	}
	return objects
}

func (s store) table(in *snapshot.Input, status snapshot.Status, detail string) *snapshot.Table {
	return snapshot.NewTable(status, detail, slices.Clone(s[in]))
}
