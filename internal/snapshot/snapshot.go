package snapshot

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

// Snapshot is all that a collector may read in one pass. It is not safe for
// concurrent use.
type Snapshot struct {
	// Now is the time to judge at. Checks never read a clock.
	Now time.Time

	tables  Tables
	derived map[*derivation]any
	// declared are the inputs that may be read, and read are those that have been.
	declared, read []*Input
}

// New returns the snapshot of these inputs. Reading any other one panics, so
// the declarations that watches and RBAC derive from cannot be incomplete.
func New(tables Tables, inputs []*Input, now time.Time) *Snapshot {
	return &Snapshot{Now: now, tables: tables.Of(inputs), derived: map[*derivation]any{}, declared: inputs}
}

// For returns the snapshot as one check may see it. Derived values are shared.
func (s *Snapshot) For(declared []*Input) *Snapshot {
	return &Snapshot{Now: s.Now, tables: s.tables, derived: s.derived, declared: declared}
}

// SeenAt is Now, unless the objects come from files that were written earlier.
// Those cannot show that a state has lasted any longer than that.
func (s *Snapshot) SeenAt() time.Time {
	return s.earliest(func(t *Table) time.Time { return t.WrittenAt })
}

// SeenTogetherAt is SeenAt for objects of several kinds. A must-gather lists
// one kind long after another, so they may disagree about all that came after its start.
func (s *Snapshot) SeenTogetherAt() time.Time {
	return s.earliest(func(t *Table) time.Time { return cmp.Or(t.BegunAt, t.WrittenAt) })
}

func (s *Snapshot) earliest(timeOf func(*Table) time.Time) time.Time {
	for _, table := range s.tables {
		if at := timeOf(table); !at.IsZero() && at.Before(s.Now) {
			return at
		}
	}
	return s.Now
}

// Table returns the objects of an input, untyped.
func (s *Snapshot) Table(in *Input) *Table {
	if !slices.Contains(s.read, in) {
		if !slices.Contains(s.declared, in) {
			panic(fmt.Sprintf("%s is read but not declared", in.Kind))
		}
		s.read = append(s.read, in)
	}
	return s.tables[in]
}

// derivation gives each Derive call an identity. It must not be zero-sized.
type derivation struct{ _ byte }

// Derive returns a function that computes a value once per snapshot, for work
// that a collector's checks share. Every caller has to declare the inputs that
// the computation reads, and a panic in it recurs in every caller.
func Derive[T any](compute func(*Snapshot) T) func(*Snapshot) T {
	id := new(derivation)
	return func(s *Snapshot) T {
		once, known := s.derived[id].(func() (T, []*Input))
		if !known {
			once = sync.OnceValues(func() (T, []*Input) {
				whole := s.For(slices.Collect(maps.Keys(s.tables)))
				value := compute(whole)
				return value, whole.read
			})
			s.derived[id] = once
		}
		value, read := once()
		for _, in := range read {
			s.Table(in)
		}
		return value
	}
}

// Loan is something that one collector works out for another, which may not
// import it. That way the objects behind it are still decoded and stored once.
type Loan[T any] struct {
	// Inputs are all that In reads. The borrower has to declare them.
	Inputs []*Input
	// Needs are those of them without which the borrower cannot work, and which it has to have read.
	Needs []*Input
	In    func(*Snapshot) T
}
