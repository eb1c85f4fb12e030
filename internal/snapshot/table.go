package snapshot

import (
	"iter"
	"slices"
	"time"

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

// Table is the objects of one input at one moment. It never changes, so a
// source says that nothing happened by returning the same pointer.
type Table struct {
	Status Status
	// Detail tells a person why the table is not Listed, naming the kind.
	Detail string
	// FromDump is false for a table that follows an API server.
	FromDump bool
	// WrittenAt is when the files of a dump were written, if nothing else says when it was taken.
	WrittenAt time.Time
	// BegunAt is when a must-gather began to collect, if the table is from one.
	BegunAt time.Time
	// Gaps, if it is set, says why a Listed table may lack objects of a namespace, or returns "".
	Gaps func(namespace string) string

	entries Entries
	// lineage is shared by the tables that differ only in their figures.
	lineage *lineage
}

// lineage must not be zero-sized, or two could have one address.
type lineage struct{ _ byte }

// Refigures records that a new table differs from an earlier one only in the figures of Measurable objects.
func (t *Table) Refigures(earlier *Table) { t.lineage = earlier.lineage }

// SameButForFigures reports whether every check would judge two tables alike. Either may be nil.
func (t *Table) SameButForFigures(other *Table) bool {
	return t == other || t != nil && other != nil && t.lineage == other.lineage
}

// NewTable returns a table of these entries.
func NewTable(status Status, detail string, entries ...Entry) *Table {
	collected := NewEntries()
	for _, e := range entries {
		collected.Put(e)
	}
	return collected.Table(status, detail)
}

// Emptied returns a table that says the same of its kind, but holds no object.
func (t *Table) Emptied() *Table {
	emptied := *t
	emptied.entries, emptied.lineage = NewEntries(), new(lineage)
	return &emptied
}

// Len counts the objects, malformed ones included.
func (t *Table) Len() int { return t.entries.Len() }

// LastKnown returns an object even from a table that is no longer readable.
func (t *Table) LastKnown(key object.Key) (Entry, bool) { return t.entries.Get(key) }

// AllLastKnown yields every object, even from a table that is no longer readable.
func (t *Table) AllLastKnown() iter.Seq[Entry] { return from(t.entries.all, "") }

// Annotated yields the objects that have an annotation for fleetdrift, even from a table that is no longer readable.
func (t *Table) Annotated() iter.Seq[Entry] { return from(t.entries.annotated, "") }

// Malformed returns the objects that did not decode.
func (t *Table) Malformed() []Entry {
	if !t.Status.Readable() || t.entries.malformed.Len() == 0 {
		return nil
	}
	return slices.Collect(from(t.entries.malformed, ""))
}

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

// Incomplete is Gap, but also counts the malformed objects of the namespace, which no view shows.
func (t *Table) Incomplete(namespace string) string {
	for e := range from(t.entries.malformed, namespace) {
		if e.Base().Namespace == namespace && t.Status.Readable() {
			return e.Problem()
		}
		break
	}
	return t.Gap(namespace)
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

// Obstacle is Doubt for an object that only refines a verdict. A dump that
// merely lacks the object is no obstacle, and neither is its proven absence.
func (t *Table) Obstacle(key object.Key) string {
	if _, found := t.LastKnown(key); t.FromDump && !found {
		return ""
	}
	return t.Doubt(key)
}

// Awaited reports that the first answer is still to come.
func (t *Table) Awaited() bool { return t.Status == Syncing || t.Status == NotCollected && !t.FromDump }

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
			chosen[in] = NewTable(NotCollected, in.Kind.String()+" is not read in full yet")
		default:
			chosen[in] = Unsynced(in.Kind)
		}
	}
	return chosen
}

// Unsynced returns the table of a kind that has had no answer yet.
func Unsynced(kind object.Kind) *Table {
	return NewTable(Syncing, kind.String()+" has not synced yet")
}

// Settled reports that no kind is still waiting for its first answer.
func (ts Tables) Settled() bool {
	for _, table := range ts {
		if table.Status == Syncing {
			return false
		}
	}
	return true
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
