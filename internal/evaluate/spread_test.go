package evaluate_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/bits-and-blooms/bitset"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestMain(m *testing.M) { cases.SeededMain(m) }

// spreadOver returns a fault of a subject on some of the clusters of a fleet.
func spreadOver(subject *object.Object, fleet, affected []string) check.Spread {
	members := new(bitset.BitSet)
	for i := range uint(len(fleet)) {
		members.SetTo(i, slices.Contains(affected, fleet[i]))
	}
	return check.Spread{
		Subject: subject, Reason: broken, Clusters: check.ClusterSet{Names: fleet, Members: members},
		Message: func(i uint) string { return fleet[i] },
	}
}

// The fleet changes from pass to pass, so the same cluster has another index each time.
func TestEachClusterOfASpreadKeepsItsOwnAge(t *testing.T) {
	someClusters := rapid.SliceOfDistinct(rapid.Map(rapid.IntRange(0, 11), func(n int) string { return fmt.Sprint("c", n) }), rapid.ID)
	rapid.Check(t, func(t *rapid.T) {
		c, evaluator, firstSeen := widgetCheck(), evaluate.New(nil), map[string]time.Time{}
		goneAt := map[string]time.Time{}
		for now := start; now.Before(start.Add(10 * time.Minute)); now = now.Add(time.Duration(rapid.IntRange(30, 150).Draw(t, "step")) * time.Second) {
			affected, unjudged := someClusters.Draw(t, "affected"), rapid.Bool().Draw(t, "unjudged")
			fleet := slices.Compact(slices.Sorted(slices.Values(append(someClusters.Draw(t, "others"), affected...))))
			c.Run = func(pass *check.Pass) {
				w := widgets.In(pass.Snapshot).Get(object.Key{Name: "w"})
				if pass.ReportSpread(spreadOver(&w.Object, fleet, affected)); unjudged {
					pass.Unjudged(&w.Object, "cannot tell")
				}
			}
			for name := range firstSeen {
				switch at, gone := goneAt[name]; {
				case gone && now.Sub(at) >= 2*time.Minute:
					delete(firstSeen, name)
					delete(goneAt, name)
				case !gone && !unjudged:
					goneAt[name] = now
				}
			}
			for _, name := range affected {
				delete(goneAt, name)
				if firstSeen[name].IsZero() {
					firstSeen[name] = now
				}
			}

			groups := evaluator.Evaluate(suiteOf(c), tables(snapshot.Listed, `"Broken": true`), now).Results[0].Groups
			require.Equal(t, len(affected), report.Count(groups))
			for _, f := range report.Window(groups, 0, len(affected)) {
				assert.Equal(t, firstSeen[f.Cluster()], f.FirstSeen())
				assert.Equal(t, f.Cluster(), f.Message())
			}
		}
	})
}

func TestAFindingIsExplainedOnlyByACauseOnItsOwnClusterThatIsNotSilenced(t *testing.T) {
	var objects, fleet []string
	for i := range 20 {
		fleet = append(fleet, fmt.Sprint("c", 10+i))
		objects = append(objects, fmt.Sprintf(`{"metadata": {"name": %q}}`, fleet[i]))
	}
	objects[0] = `{"metadata": {"name": "c10", "annotations": {"fleetdrift.io/ignore": "down"}}}`
	current := tables(snapshot.Listed, `"Broken": true`)
	current[sites.Input] = table(sites.Input, snapshot.Listed, objects...)

	for _, downCount := range []int{3, 15} { // With many causes, they are indexed.
		down, effect := widgetCheck(), widgetCheck()
		down.ID, down.Subjects, down.Run = "down", []*snapshot.Input{sites.Input}, func(pass *check.Pass) {
			for _, name := range fleet[:downCount] {
				pass.Report(check.Finding{Subject: sites.In(pass.Snapshot).Get(object.Key{Name: name}), Reason: broken, Cluster: name})
			}
		}
		effect.Run = func(pass *check.Pass) {
			pass.ReportSpread(spreadOver(&widgets.In(pass.Snapshot).Get(object.Key{Name: "w"}).Object, fleet, fleet))
		}
		suite := suiteOf(down, effect)
		suite.Causes = []check.Cause{{Of: check.Findings("down"), Join: check.SameCluster, Explains: check.Findings("widget")}}

		result := evaluate.Once(suite, current, nil, start)
		for f := range result.Results[1].Groups[0].Findings() {
			cause, explained := result.CauseOf(f)
			require.Equal(t, slices.Contains(fleet[1:downCount], f.Cluster()), explained, f.Cluster())
			assert.True(t, !explained || cause.Subject.Name == f.Cluster())
		}
		sizes := map[string][2]int{}
		for _, incident := range result.Incidents(report.Filter{}) {
			sizes[incident.Check.ID] = [2]int{incident.Findings, len(incident.Clusters)}
		}
		assert.Equal(t, map[string][2]int{"down": {2 * (downCount - 1), downCount - 1}, "widget": {21 - downCount, 21 - downCount}}, sizes)
	}
}
