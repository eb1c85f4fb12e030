package cluster

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

func TestAnUpdateThatChangesNothingThatIsKeptGivesNoNewTable(t *testing.T) {
	in := snapshot.Declare[object.Object](snapshot.Input{KeepLabel: snapshot.Keys("kept")}).Input
	f := &follower{Inputs: []*snapshot.Input{in}, cache: &cache{staleAfter: time.Hour}}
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

func TestTheHeartbeatOfANodeGivesNoNewTable(t *testing.T) {
	inputs := collectors.Default().Inputs()
	inputs = slices.DeleteFunc(inputs, func(in *snapshot.Input) bool { return in.Kind.Name != "Node" })
	objects := newStore(inputs)
	changes := func(node *unstructured.Unstructured) bool {
		data, err := node.MarshalJSON()
		require.NoError(t, err)
		entry, _ := decode(inputs[0], data)
		return objects.put(inputs[0], entry)
	}
	for o := range (fleet.Cluster{Nodes: 1}).Objects() {
		if o.GetKind() == "Node" {
			assert.True(t, changes(o))
			assert.False(t, changes(fleet.Heartbeat(o, time.Now())))
			o.Object["spec"] = map[string]any{"unschedulable": true}
			assert.True(t, changes(o))
		}
	}
	assert.Equal(t, 1, objects.size())
}
