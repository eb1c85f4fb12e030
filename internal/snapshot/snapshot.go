package snapshot

import (
	"fmt"
	"iter"
	"sync"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Snapshot is all that a collector may read in one pass. It is not safe for
// concurrent use.
type Snapshot struct {
	// Now is the time to judge at. Checks never read a clock.
	Now time.Time

	tables  Tables
	derived map[*derivation]any
}

// New returns the snapshot of these inputs. Reading any other one panics, so
// the declarations that watches and RBAC derive from cannot be incomplete.
func New(tables Tables, inputs []*Input, now time.Time) *Snapshot {
	return &Snapshot{Now: now, tables: tables.Of(inputs)}
}

// Table returns the objects of an input, untyped.
func (s *Snapshot) Table(in *Input) *Table {
	table, declared := s.tables[in]
	if !declared {
		panic(fmt.Sprintf("%s is read but not declared", in.Kind))
	}
	return table
}

// View is a table of well-formed objects of one type. An unreadable table
// shows none, so nothing stale is ever judged or measured.
type View[T any] struct{ *Table }

// In returns the input's objects in a snapshot.
func (in Typed[T]) In(s *Snapshot) View[T] { return View[T]{s.Table(in.Input)} }

// All yields the objects by namespace and name.
func (v View[T]) All() iter.Seq[*T] { return wellFormed[T](v.readableEntries()) }

// In yields the objects of one namespace.
func (v View[T]) In(namespace string) iter.Seq[*T] {
	entries := v.readableEntries()
	from, _ := Search(entries, object.Key{Namespace: namespace})
	to, _ := Search(entries, object.Key{Namespace: namespace + "\x00"})
	return wellFormed[T](entries[from:to])
}

func wellFormed[T any](entries []Entry) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, e := range entries {
			if e.Err == nil && !yield(itemAs[T](e)) {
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
	return any(e.Item).(*T) //nolint:forcetypeassert // Declare ties an input to T
}

// derivation gives each Derive call an identity; it must not be zero-sized.
type derivation struct{ _ byte }

// Derive returns a function that computes a value once per snapshot, for work
// that a collector's checks share. A panic recurs in every caller.
func Derive[T any](compute func(*Snapshot) T) func(*Snapshot) T {
	id := new(derivation)
	return func(s *Snapshot) T {
		once, known := s.derived[id].(func() T)
		if !known {
			once = sync.OnceValue(func() T { return compute(s) })
			if s.derived == nil {
				s.derived = map[*derivation]any{}
			}
			s.derived[id] = once
		}
		return once()
	}
}
