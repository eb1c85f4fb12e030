package monitor

import (
	"slices"

	"github.com/go-kit/log"
	"github.com/go-kit/log/level"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// logChanges logs the checks that have lost or regained their sight, and new notes.
func logChanges(logger log.Logger, before, after *report.Report) {
	if before == after {
		return
	}
	impaired := map[string]check.State{}
	for _, result := range before.Results {
		if result.Impaired() {
			impaired[result.Check.ID] = result.State
		}
	}
	for _, result := range after.Results {
		switch was := impaired[result.Check.ID]; {
		case result.Impaired() && result.State != was:
			_ = level.Warn(logger).Log("msg", "Check cannot see everything", "check", result.Check.ID, "state", result.State, "detail", result.Detail)
		case !result.Impaired() && was != "":
			_ = level.Info(logger).Log("msg", "Check can see again", "check", result.Check.ID, "state", result.State)
		}
	}
	for _, note := range after.Notes {
		if !slices.Contains(before.Notes, note) {
			_ = level.Warn(logger).Log("msg", note)
		}
	}
}
