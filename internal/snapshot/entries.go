package snapshot

import (
	"errors"
	"iter"

	"github.com/tidwall/btree"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Entry is one object of a table.
type Entry struct {
	Item
	// Err is why the object is malformed. Item then holds only metadata.
	Err error
}

// Unwanted reports that the object is to be left out.
func (e Entry) Unwanted() bool { return errors.Is(e.Err, ErrUnwanted) }

// Problem says why a malformed entry cannot be judged.
func (e Entry) Problem() string {
	if _, valid := errors.AsType[pastLimitError](e.Err); valid {
		return e.Base().Title() + " is unjudged: " + e.Err.Error()
	}
	return e.Base().Title() + " is malformed: " + e.Err.Error()
}

// PastLimit marks the error of an object that is valid, but too large to judge.
// It is treated like a malformed one, but is not called so.
func PastLimit(err error) error { return pastLimitError{err} }

type pastLimitError struct{ error }

// Entries collects the objects of one input, in order of namespace and name.
// The tables that are made from it share its memory, so a change and the next
// table together cost only the logarithm of its size.
type Entries struct{ all, malformed, annotated *btree.BTreeG[slot] }

// slot lets the tree be searched with a key alone.
type slot struct {
	key *object.Key
	Entry
}

// NewEntries returns an empty collection. It is not safe for concurrent use, but its tables are.
func NewEntries() Entries {
	less, options := func(a, b slot) bool { return a.key.Compare(*b.key) < 0 }, btree.Options{NoLocks: true}
	newTree := func() *btree.BTreeG[slot] { return btree.NewBTreeGOptions(less, options) }
	return Entries{newTree(), newTree(), newTree()}
}

// Put adds or replaces an object. One that is unwanted takes its earlier version away.
func (es Entries) Put(e Entry) {
	if e.Unwanted() {
		es.Remove(e.Base().Key)
		return
	}
	added := slot{&e.Base().Key, e}
	es.all.Load(added) // This is Set, but faster and more compact for objects that come in order.
	setIf(es.malformed, added, e.Err != nil)
	setIf(es.annotated, added, hasOwnAnnotation(e.Base()))
}

func setIf(tree *btree.BTreeG[slot], s slot, belongs bool) {
	if belongs {
		tree.Set(s)
	} else {
		tree.Delete(s)
	}
}

func hasOwnAnnotation(o *object.Object) bool {
	for key := range o.Annotations {
		if IsOwnAnnotation(key) {
			return true
		}
	}
	return false
}

// Remove deletes an object if it is there.
func (es Entries) Remove(key object.Key) {
	es.all.Delete(slot{key: &key})
	es.malformed.Delete(slot{key: &key})
	es.annotated.Delete(slot{key: &key})
}

// Get returns an object.
func (es Entries) Get(key object.Key) (Entry, bool) {
	found, ok := es.all.Get(slot{key: &key})
	return found.Entry, ok
}

// Len counts the objects, malformed ones included.
func (es Entries) Len() int { return es.all.Len() }

// Table returns the objects as they are now.
func (es Entries) Table(status Status, detail string) *Table {
	return &Table{Status: status, Detail: detail, entries: Entries{es.all.Copy(), es.malformed.Copy(), es.annotated.Copy()}, lineage: new(lineage)}
}

// from yields the entries of a tree from the start of a namespace on.
func from(tree *btree.BTreeG[slot], namespace string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		tree.Ascend(slot{key: &object.Key{Namespace: namespace}}, func(s slot) bool { return yield(s.Entry) })
	}
}
