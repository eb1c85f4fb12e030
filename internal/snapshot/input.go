// Package snapshot is the boundary between the sources of objects and the
// checks: an Input says what to read, and a Snapshot holds what was read.
package snapshot

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// ErrManifest marks an object that was written by a person and never stored.
var ErrManifest = errors.New("it has no metadata.uid, so it is a manifest and not a stored object")

// ErrUnwanted is returned by Prepare for an object that is to be left out, as if it did not exist.
var ErrUnwanted = errors.New("the input does not want it")

// Input is one way of reading a kind. Several may share a watch. Both
// sources decode through it, so live and offline answers cannot differ.
type Input struct {
	Kind object.Kind

	// KeepLabel and KeepAnnotation pick the ones that something reads after
	// decoding. The others are dropped, because they take memory, and one
	// annotation repeats the whole object, credentials included.
	KeepLabel, KeepAnnotation func(key string) bool
	// KeepConditions picks the conditions of an item that is Conditioned.
	KeepConditions object.Wanted
	// StoredOnly rejects manifests, for kinds whose manifests are partial on purpose.
	StoredOnly bool
	// OnePerCluster says that two objects of one name are from two clusters.
	OnePerCluster bool
	// Demand, when set, has the input read only while it returns true, given
	// the inputs that have no Demand. It is for inputs that cost much memory.
	Demand func(*Snapshot) bool
	// EagerInDumps ignores Demand for a dump, where holding the objects costs less than reading it twice.
	EagerInDumps bool
	// Names, when set, takes the place of Demand. It lists the only objects that are
	// needed, which have to be immutable: each is fetched once, with the right to get alone.
	Names func(*Snapshot) []object.Key

	decode func(data []byte) (Item, error)
}

// Item is a pointer to a struct that embeds object.Object.
type Item interface{ Base() *object.Object }

// Preparer is an Item that derives something once per version of its object.
// Prepare runs after decoding, with every label and annotation still in place. It must
// not keep data, and an error makes the object malformed.
type Preparer interface{ Prepare(data []byte) error }

// Measurable is an Item with figures, such as a capacity, that only gauges read. A change
// to them alone runs no collector again, except one that declares that it ReadsFigures.
type Measurable interface {
	// WithoutFigures returns a copy in which they are zero.
	WithoutFigures() Item
}

// Conditioned is an Item whose conditions are cut down to the input's KeepConditions before it is prepared.
type Conditioned interface {
	Item
	Conditions() *object.KeptConditions
}

// Typed is an Input whose objects decode into T.
type Typed[T any] struct{ *Input }

// Declare returns the input that decodes objects into T, a struct that embeds
// object.Object and has only the fields that its checks use.
func Declare[T any, P interface {
	*T
	Item
}](input Input) Typed[T] {
	return DeclareFunc(input, func(data []byte) (P, error) {
		item := P(new(T))
		if err := object.Unmarshal(data, (*T)(item)); err != nil {
			return nil, err
		}
		if conditioned, ok := Item(item).(Conditioned); ok {
			conditioned.Conditions().Keep(input.KeepConditions)
		}
		if preparer, ok := Item(item).(Preparer); ok {
			return item, preparer.Prepare(data)
		}
		return item, nil
	})
}

// DeclareFunc is Declare for a shape that is known only at run time.
func DeclareFunc[T any, P interface {
	*T
	Item
}](input Input, decode func(data []byte) (P, error)) Typed[T] {
	if input.Names != nil {
		input.Demand = func(s *Snapshot) bool { return len(input.Names(s)) > 0 }
	}
	input.decode = func(data []byte) (Item, error) { return decode(data) }
	return Typed[T]{&input}
}

// Decode reads one object from its JSON, which it does not keep. An object
// that does not decode still gives an entry, with Err set.
func (in *Input) Decode(data []byte, origin *object.Origin) Entry {
	item, err := in.decodeSafely(data)
	if err != nil {
		salvaged := object.Salvage(data)
		item = &salvaged
	}
	base := item.Base()
	base.Kind, base.Origin = &in.Kind, origin
	if base.Deleting() {
		base.Deleted.Finalizers = object.FinalizersIn(data)
	}
	_, base.Restored = base.Labels["velero.io/restore-name"]
	base.Labels = kept(base.Labels, in.KeepLabel)
	base.Annotations = kept(base.Annotations, IsOwnAnnotation, in.KeepAnnotation)
	switch {
	case in.StoredOnly && base.UID == 0:
		err = ErrManifest
	case base.Name == "" && err == nil:
		err = errors.New("it has no name")
	}
	return Entry{Item: item, Err: err}
}

// decodeSafely keeps the harm that one object can do to that object.
func (in *Input) decodeSafely(data []byte) (item Item, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("reading it crashed, which is a bug in fleetdrift: %v", cause)
		}
	}()
	if err := object.CheckSize(data); err != nil {
		return nil, PastLimit(err)
	}
	return in.decode(data)
}

// Keys returns a KeepLabel or KeepAnnotation that keeps just these.
func Keys(keys ...string) func(string) bool {
	return func(key string) bool { return slices.Contains(keys, key) }
}

// EveryKey is a KeepLabel for objects that selectors pick.
func EveryKey(string) bool { return true }

// kept makes a new map, since deleting from one does not free its memory.
func kept(all map[string]string, filters ...func(string) bool) (wanted map[string]string) {
	for key, value := range all {
		if slices.ContainsFunc(filters, func(keeps func(string) bool) bool { return keeps != nil && keeps(key) }) {
			if wanted == nil {
				wanted = map[string]string{}
			}
			wanted[key] = value
		}
	}
	return wanted
}
