package snapshot_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestMain(m *testing.M) { cases.SeededMain(m) }

func entryOf(key object.Key, malformed bool) snapshot.Entry {
	return snapshot.Entry{Item: &object.Object{Key: key}, Err: map[bool]error{true: assert.AnError}[malformed]}
}

func TestATableNeverChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries, malformed := snapshot.NewEntries(), map[object.Key]bool{}
		taken := map[*snapshot.Table]map[object.Key]bool{}
		for range 5 {
			for _, n := range rapid.SliceOfN(rapid.IntRange(0, 599), 100, 100).Draw(t, "changes") {
				if key := (object.Key{Namespace: fmt.Sprint(n / 3 % 2), Name: fmt.Sprint(n / 3)}); n%3 == 2 {
					entries.Remove(key)
					delete(malformed, key)
				} else {
					malformed[key] = n%3 == 1
					entries.Put(entryOf(key, malformed[key]))
				}
			}
			taken[entries.Table(snapshot.Listed, "")] = maps.Clone(malformed)
		}
		for table, want := range taken {
			var wellFormed []object.Key
			for o := range (snapshot.View[object.Object]{Table: table}).All() {
				wellFormed = append(wellFormed, o.Key)
			}
			sorted := slices.SortedFunc(maps.Keys(want), object.Key.Compare)
			assert.True(t, slices.Equal(wellFormed, slices.DeleteFunc(sorted, func(key object.Key) bool { return want[key] })))
			assert.Len(t, table.Malformed(), len(want)-len(wellFormed))
		}
	})
}

func BenchmarkAChangeAndTheNextTable(b *testing.B) {
	for _, size := range []int{3500, 35_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			entries := snapshot.NewEntries()
			for i := range size {
				entries.Put(entryOf(object.Key{Name: fmt.Sprint(i)}, false))
			}
			for b.Loop() {
				entries.Put(entryOf(object.Key{Name: "1700"}, false))
				entries.Table(snapshot.Listed, "")
			}
		})
	}
}
