package snapshot

import (
	"iter"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// View is a table of well-formed objects of one type. An unreadable table
// shows none, so nothing stale is ever judged or measured.
type View[T any] struct{ *Table }

// In returns the input's objects in a snapshot.
func (in Typed[T]) In(s *Snapshot) View[T] { return View[T]{s.Table(in.Input)} }

// All yields the objects by namespace and name.
func (v View[T]) All() iter.Seq[*T] { return v.from("", func(Entry) bool { return true }) }

// In yields the objects of one namespace.
func (v View[T]) In(namespace string) iter.Seq[*T] {
	return v.from(namespace, func(e Entry) bool { return e.Base().Namespace == namespace })
}

func (v View[T]) from(namespace string, while func(Entry) bool) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		if !v.Status.Readable() {
			return
		}
		for e := range from(v.entries.all, namespace) {
			if !while(e) || e.Err == nil && !yield(itemAs[T](e)) {
				return
			}
		}
	}
}

// Get returns an object, or nil. Only an empty Doubt makes nil mean "absent".
func (v View[T]) Get(key object.Key) *T {
	e, found := v.LastKnown(key)
	if !found || e.Err != nil || !v.Status.Readable() {
		return nil
	}
	return itemAs[T](e)
}

func itemAs[T any](e Entry) *T {
	return any(e.Item).(*T) //nolint:forcetypeassert // Declare ties an input to T.
}

// Stored yields those of some objects that a cluster has stored, which leaves out manifests.
func Stored[P Item](objects iter.Seq[P]) iter.Seq[P] {
	return func(yield func(P) bool) {
		for o := range objects {
			if o.Base().UID != 0 && !yield(o) {
				return
			}
		}
	}
}
