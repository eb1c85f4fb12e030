package monitor

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-kit/log"
	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var widgets = snapshot.Declare[object.Object](snapshot.Input{Kind: object.Kind{Name: "Widget"}})

// source fails while it has no table.
type source struct{ atomic.Pointer[snapshot.Table] }

func (s *source) Read(context.Context, []*snapshot.Input) (snapshot.Tables, error) {
	if table := s.Load(); table != nil {
		return snapshot.Tables{widgets.Input: table}, nil
	}
	return nil, errors.New("gone")
}

// The clock is simulated, so this measures no speed.
func TestTheReportFollowsTheSourceAndIsWithdrawnWhenItCannot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		suite := check.Suite{Collectors: []*check.Collector{{Checks: []*check.Check{{Subjects: []*snapshot.Input{widgets.Input}, Run: func(*check.Pass) {}}}}}}
		var objects source
		objects.Store(snapshot.Unsynced(widgets.Kind))
		m := Start(t.Context(), Config{Suite: func() check.Suite { return suite }, Source: &objects, Now: time.Now, Logger: log.NewNopLogger()})
		stateAfter := func(d time.Duration) check.State {
			time.Sleep(d)
			synctest.Wait()
			return m.Latest().Results[0].State
		}
		assert.Equal(t, check.Blind, stateAfter(time.Minute))
		assert.False(t, m.Ready())

		objects.Store(snapshot.NewTable(snapshot.Listed, ""))
		assert.Equal(t, check.OK, stateAfter(lookPeriod))
		assert.True(t, m.Ready())
		assert.Equal(t, check.OK, stateAfter(time.Hour), "silence is not staleness")

		objects.Store(nil)
		assert.Equal(t, check.Blind, stateAfter(stuckAfter+time.Second))
		assert.True(t, m.Ready())
	})
}

func TestASlowCollectorDelaysNoOtherAndIsWithdrawnAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var slow atomic.Bool
		collector := func(name string, work func()) *check.Collector {
			return &check.Collector{Name: name, Checks: []*check.Check{{ID: name, Subjects: []*snapshot.Input{widgets.Input}, Run: func(*check.Pass) { work() }}}}
		}
		suite := check.Suite{Collectors: []*check.Collector{collector("quick", func() {}), collector("slow", func() {
			if slow.Load() {
				time.Sleep(5 * time.Minute)
			}
		})}}
		var objects source
		objects.Store(snapshot.NewTable(snapshot.Listed, ""))
		m := Start(t.Context(), Config{Suite: func() check.Suite { return suite }, Source: &objects, Now: time.Now, Logger: log.NewNopLogger()})
		statesAfter := func(d time.Duration, status snapshot.Status) []check.State {
			objects.Store(snapshot.NewTable(status, ""))
			time.Sleep(d)
			synctest.Wait()
			return []check.State{m.Latest().Results[0].State, m.Latest().Results[1].State}
		}

		slow.Store(true)
		assert.Equal(t, []check.State{check.Partial, check.OK}, statesAfter(lookPeriod, snapshot.Damaged))
		slow.Store(false)
		assert.Equal(t, []check.State{check.OK, check.Blind}, statesAfter(stuckAfter, snapshot.Listed))
		statesAfter(5*time.Minute-stuckAfter, snapshot.Listed)
		assert.Equal(t, map[string]time.Duration{"quick": 0, "slow": 5 * time.Minute}, m.Latest().Took)
		assert.Equal(t, []check.State{check.OK, check.OK}, statesAfter(time.Minute, snapshot.Listed))
	})
}
