package cluster

import (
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

// put adds or replaces an object, and returns its metadata.
func (s store) put(data []byte) (meta object.Meta) {
	for in, entries := range s {
		entry := in.Decode(data, nil)
		meta = entry.Base().Meta
		if i, found := snapshot.Search(entries, meta.Key); found {
			entries[i] = entry
		} else {
			s[in] = slices.Insert(entries, i, entry)
		}
	}
	return meta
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
