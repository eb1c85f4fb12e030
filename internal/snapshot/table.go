package snapshot

import (
	"errors"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Status says how far a table can be trusted.
type Status string

// The statuses of a table. Only the first three are readable.
const (
	// Listed tables hold every object of their kind.
	Listed Status = "listed"
	// NotServed tables are empty because the API is not installed.
	NotServed Status = "not_served"
	// Damaged tables hold true objects, but a broken file may hide more.
	Damaged Status = "damaged"

	// NotCollected kinds are absent from a dump, which proves nothing.
	NotCollected Status = "not_collected"
	// Syncing kinds have had no answer yet.
	Syncing Status = "syncing"
	// Forbidden kinds are refused by RBAC.
	Forbidden Status = "forbidden"
	// Stale kinds have had no proof of freshness for too long, or ever.
	Stale Status = "stale"
)

// Readable reports whether the objects of such a table may be judged.
func (s Status) Readable() bool { return s == Listed || s == NotServed || s == Damaged }

// Entry is one object of a table.
type Entry struct {
	Item
	// Err is why the object is malformed. Item then holds only metadata.
	Err error
}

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

// Table is the objects of one input at one moment. It never changes, so a
// source says that nothing happened by returning the same pointer.
type Table struct {
	Status Status
	// Detail tells a person why the table is not Listed, naming the kind.
	Detail string
	// FromDump is false for a table that follows an API server.
	FromDump bool
	// Gaps, if it is set, says why a Listed table may lack objects of a namespace, or returns "".
	Gaps func(namespace string) string

	entries, malformed []Entry
}

// NewTable takes over entries, whose keys must be distinct.
func NewTable(status Status, detail string, entries []Entry) *Table {
	slices.SortFunc(entries, func(a, b Entry) int { return a.Base().Compare(b.Base().Key) })
	t := &Table{Status: status, Detail: detail, entries: entries}
	for _, e := range t.readableEntries() {
		if e.Err != nil {
			t.malformed = append(t.malformed, e)
		}
	}
	return t
}

// Len counts the objects, malformed ones included.
func (t *Table) Len() int { return len(t.entries) }

// LastKnown returns an object even from a table that is no longer readable.
func (t *Table) LastKnown(key object.Key) (Entry, bool) {
	i, found := Search(t.entries, key)
	if !found {
		return Entry{}, false
	}
	return t.entries[i], true
}

// Search finds a key among entries that are in a table's order, or where it would go.
func Search(entries []Entry, key object.Key) (int, bool) {
	return slices.BinarySearchFunc(entries, key, func(e Entry, key object.Key) int { return e.Base().Compare(key) })
}

// Malformed returns the objects that did not decode.
func (t *Table) Malformed() []Entry { return t.malformed }

// Gap says why the table may lack objects that exist in a namespace, which is
// "" for a cluster-scoped kind. It is empty if the table has them all.
func (t *Table) Gap(namespace string) string {
	switch {
	case t.Status != Listed && t.Status != NotServed:
		return t.Detail
	case t.Gaps != nil:
		return t.Gaps(namespace)
	default:
		return ""
	}
}

// Doubt says why it is unknown whether, or in what state, an object exists.
// It is empty when the object is there to be read, and when it is proven absent.
func (t *Table) Doubt(key object.Key) string {
	entry, found := t.LastKnown(key)
	switch {
	case !t.Status.Readable():
		return t.Detail
	case !found:
		return t.Gap(key.Namespace)
	case entry.Err != nil:
		return entry.Problem()
	default:
		return ""
	}
}

func (t *Table) readableEntries() []Entry {
	if !t.Status.Readable() {
		return nil
	}
	return t.entries
}

// Tables is what a source has read.
type Tables map[*Input]*Table

// Of returns the tables of exactly these inputs. One that the source has not
// been asked for yet is Syncing, or empty and NotCollected if it has a Demand.
func (ts Tables) Of(inputs []*Input) Tables {
	chosen := make(Tables, len(inputs))
	for _, in := range inputs {
		switch table := ts[in]; {
		case table != nil:
			chosen[in] = table
		case in.Demand != nil:
			chosen[in] = &Table{Status: NotCollected, Detail: in.Kind.String() + " is not read in full yet"}
		default:
			chosen[in] = Unsynced(in.Kind)
		}
	}
	return chosen
}

// Unsynced returns the table of a kind that has had no answer yet.
func Unsynced(kind object.Kind) *Table {
	return &Table{Status: Syncing, Detail: kind.String() + " has not synced yet"}
}

// Empty reports that there is no object, and no kind that might hide one.
func (ts Tables) Empty() bool {
	for _, table := range ts {
		if table.Len() > 0 || table.Status == Forbidden || table.Status == Stale {
			return false
		}
	}
	return true
}
