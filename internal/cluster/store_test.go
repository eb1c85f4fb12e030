package cluster

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

func TestAnUpdateThatChangesNothingThatIsKeptGivesNoNewTable(t *testing.T) {
	in := snapshot.Declare[object.Object](snapshot.Input{KeepLabel: snapshot.Keys("kept")}).Input
	f := &follower{Need: snapshot.Need{Inputs: []*snapshot.Input{in}}, cache: &cache{staleAfter: time.Hour}}
	f.cache.replace(newStore(f.Inputs))
	tableAfter := func(metadata string) *snapshot.Table {
		f.apply("MODIFIED", []byte(`{"metadata": {"name": "a", `+metadata+`}}`))
		tables := snapshot.Tables{}
		f.cache.addTables(f.Inputs, tables)
		return tables[in]
	}
	first := tableAfter(`"resourceVersion": "1", "labels": {"kept": "a"}`)
	assert.Same(t, first, tableAfter(`"resourceVersion": "2", "labels": {"kept": "a", "heartbeat": "2"}`))
	assert.Equal(t, "2", f.version)
	assert.NotSame(t, first, tableAfter(`"resourceVersion": "3", "labels": {"kept": "b"}`))
}
