package dump

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// record is one copy of an object, as one input reads it.
type record struct {
	input  *snapshot.Input
	entry  snapshot.Entry
	source *source
	provenance
}

// store keeps the best copy of each object, and what is known of each kind.
type store struct {
	dump    *Dump
	inputs  map[object.Kind][]*snapshot.Input
	byName  map[string][]object.Kind
	records map[*snapshot.Input]map[object.Key]record
	listed  map[object.Kind]*coverage
	damage  map[object.Kind]string
	// loss is why a kind that was never seen may have been in the input.
	loss string
	// untracedLoss is a loss that has not been put down to any kind.
	untracedLoss string
	// conflict is set when the objects are from more than one cluster.
	conflict error
}

func newStore(d *Dump, inputs []*snapshot.Input) *store {
	s := &store{
		dump:    d,
		inputs:  snapshot.ByKind(inputs),
		byName:  map[string][]object.Kind{},
		records: map[*snapshot.Input]map[object.Key]record{},
		listed:  map[object.Kind]*coverage{},
		damage:  map[object.Kind]string{},
	}
	for kind := range s.inputs {
		s.byName[kind.Name] = append(s.byName[kind.Name], kind)
	}
	for _, in := range inputs {
		s.records[in] = map[object.Key]record{}
	}
	return s
}

func (s *store) readsKindNamed(name string) bool { return s.byName[name] != nil }

func (s *store) readsGroup(folder string) bool {
	for kind := range s.inputs {
		if groupFolder(kind) == folder {
			return true
		}
	}
	return false
}

// readsFile goes by the folder of the API group. The core one is large, so its files go by their own names.
func (s *store) readsFile(at location) bool {
	for in := range s.records {
		if groupFolder(in.Kind) == at.group && (in.Kind.Group != "" || at.suggests(in.Kind)) {
			return true
		}
	}
	return false
}

// kindsOf matches on the group too, since several have a Machine or an Infrastructure.
func (s *store) kindsOf(apiVersion, name string) (kinds []object.Kind) {
	group, version := object.SplitAPIVersion(apiVersion)
	for _, kind := range s.byName[name] {
		if kind.Group == group && version != "" {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func (s *store) markListed(kind object.Kind, from *source) {
	if s.listed[kind] == nil {
		s.listed[kind] = &coverage{roots: map[*folder]bool{}, loose: map[*source]bool{}}
	}
	s.listed[kind].add(from)
}

func (s *store) markLoss(why string, traced bool) {
	if s.loss = cmp.Or(s.loss, why); !traced {
		s.untracedLoss = cmp.Or(s.untracedLoss, why)
	}
}

// spreadLoss puts a loss down to the kinds that no other file has. If there
// are none, and nothing else says what was lost, it could be of any kind.
func (s *store) spreadLoss() {
	allListed := len(s.listed) == len(s.inputs)
	for kind := range s.inputs {
		switch {
		case s.listed[kind] == nil && s.loss != "":
			s.markDamaged(kind, s.loss)
		case allListed && s.untracedLoss != "":
			s.markDamaged(kind, s.untracedLoss)
		}
	}
}

func (s *store) markDamaged(kind object.Kind, why string) {
	if s.damage[kind] == "" {
		s.damage[kind] = fmt.Sprintf("%s may be incomplete: %s", kind, why)
	}
}

func (s *store) add(r record) {
	added := r.entry.Base()
	if errors.Is(r.entry.Err, snapshot.ErrManifest) {
		s.dump.note("%s: %s was skipped: %v", r.source.name, added.Title(), r.entry.Err)
		return
	}
	s.markListed(r.input.Kind, r.source)
	kept, duplicate := s.records[r.input][added.Key]
	if duplicate && recreated(kept, r) && !kept.deleted && !r.deleted {
		what := fmt.Sprintf("%s and %s hold different objects named %s", kept.source.name, r.source.name, added.Title())
		if r.input.OnePerCluster {
			s.conflict = fmt.Errorf("%s, so they are from two clusters; check one cluster at a time", what)
		}
		s.dump.note("%s; the one created later was judged", what)
	}
	if !duplicate || compareCopies(r, kept) > 0 {
		s.records[r.input][added.Key] = r
	}
}

func recreated(a, b record) bool {
	uidA, uidB := a.entry.Base().UID, b.entry.Base().UID
	return uidA != uidB && uidA != 0 && uidB != 0
}

// compareCopies orders two copies of an object by which is the better to judge.
func compareCopies(a, b record) int {
	metaA, metaB := a.entry.Base(), b.entry.Base()
	if recreated(a, b) {
		return cmp.Or(metaA.Created.Compare(metaB.Created.Time), cmp.Compare(metaA.UID, metaB.UID))
	}
	versionA, _ := strconv.ParseUint(metaA.ResourceVersion, 10, 64)
	versionB, _ := strconv.ParseUint(metaB.ResourceVersion, 10, 64)
	return cmp.Or(
		compareBool(metaA.UID != 0, metaB.UID != 0),
		compareBool(!a.anonymised, !b.anonymised),
		cmp.Compare(versionA, versionB),
		cmp.Compare(a.event, b.event),
		compareBool(a.entry.Err == nil, b.entry.Err == nil),
		compareBool(a.hasManagedFields, b.hasManagedFields),
		compareBool(metaA.Origin.ShowsManagedFields, metaB.Origin.ShowsManagedFields),
	)
}

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}

// writtenAt is when the last file that gave an object was written. It is zero if
// that is unknown, or cannot be right because an object is younger than its file.
func (s *store) writtenAt() (last time.Time) {
	for _, records := range s.records {
		for _, r := range records {
			written := object.KnownTime(r.source.written)
			if written.IsZero() || r.entry.Base().Created.After(written.Time) {
				return time.Time{}
			}
			if written.After(last) {
				last = written.Time
			}
		}
	}
	return last
}

// tables never reads absence as emptiness: a kind without objects leaves no
// file, just as one that nobody collected.
func (s *store) tables() snapshot.Tables {
	s.spreadLoss()
	tables := snapshot.Tables{}
	for in, records := range s.records {
		status, detail := snapshot.Listed, ""
		switch {
		case s.damage[in.Kind] != "":
			status, detail = snapshot.Damaged, s.damage[in.Kind]
		case s.listed[in.Kind] == nil && !s.dump.Whole:
			status, detail = snapshot.NotCollected, in.Kind.String()+" is not in the input"
		}
		entries := snapshot.NewEntries()
		for _, r := range records {
			if !r.deleted {
				entries.Put(r.entry)
			}
		}
		table := entries.Table(status, detail)
		if table.FromDump = !s.dump.Whole; table.FromDump && status == snapshot.Listed {
			table.Gaps = s.listed[in.Kind].gaps(in.Kind)
		}
		tables[in] = table
	}
	return tables
}
