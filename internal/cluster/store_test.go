package cluster

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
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
		return objects.put(inputs[0], entry) != changesNothing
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

// holdsAfter returns the collectors that need not run again after the updates to one object.
func holdsAfter(t *testing.T, in *snapshot.Input, first string, updates ...string) (names []string) {
	t.Helper()
	suite, evaluator := collectors.Default(), evaluate.New(nil)
	f := &follower{Inputs: []*snapshot.Input{in}, cache: &cache{staleAfter: time.Hour}}
	f.cache.replace(newStore(f.Inputs))
	momentAfter := func(wait time.Duration, versions ...string) evaluate.Moment {
		for _, version := range versions {
			f.apply("MODIFIED", []byte(version))
		}
		tables := snapshot.Tables{}
		f.cache.addTables(f.Inputs, tables)
		return evaluator.Look(suite, tables, fleet.Now.Add(wait))
	}
	before, after := momentAfter(0, first), momentAfter(10*time.Second, updates...)
	for _, c := range suite.Collectors {
		if slices.Contains(c.Readable(), in) && evaluator.Run(c, before).Holds(after) {
			names = append(names, c.Name)
		}
	}
	return names
}

func TestANewCapacityRunsOnlyTheCollectorThatSumsIt(t *testing.T) {
	cluster := func(cpu, zone string) string {
		return `{"metadata": {"name": "a", "labels": {"zone": "` + zone + `"}}, "status": {"allocatable": {"cpu": "` + cpu + `"}}}`
	}
	spared := holdsAfter(t, kinds.ManagedClusters.Input, cluster("8", "a"), cluster("4", "a"))
	assert.Subset(t, spared, []string{"installs", "delivery", "progress"})
	assert.NotContains(t, spared, "placement")
	assert.Empty(t, holdsAfter(t, kinds.ManagedClusters.Input, cluster("8", "a"), cluster("4", "a"), cluster("4", "b"), cluster("2", "b")))
}

func TestTheHistoryOfACompliantPolicyRunsNoCollector(t *testing.T) {
	policy := func(verdict, history string) string {
		return `{"metadata": {"name": "a"}, "spec": {"remediationAction": "enforce"}, "status": {"details": [{"compliant": "` + verdict + `", "history": [` + history + `]}]}}`
	}
	const entry = `{"lastTimestamp": "2026-05-01T00:00:00Z", "message": "It was found."}`
	assert.Equal(t, []string{"delivery", "progress"}, holdsAfter(t, kinds.Policies.Input, policy("Compliant", ""), policy("Compliant", entry)))
	assert.Empty(t, holdsAfter(t, kinds.Policies.Input, policy("Compliant", ""), policy("NonCompliant", entry)))
}
