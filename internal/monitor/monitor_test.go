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
		assert.Equal(t, check.OK, stateAfter(maxRest))
		assert.True(t, m.Ready())
		assert.Equal(t, check.OK, stateAfter(time.Hour), "silence is not staleness")

		objects.Store(nil)
		assert.Equal(t, check.Blind, stateAfter(stuckAfter+time.Second))
		assert.True(t, m.Ready())
	})
}
