package alerts_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

func TestAnInhibitionNeedsTheLabelsOfItsJoinAndNeverMutesUpwards(t *testing.T) {
	declare := func(id string, severity check.Severity, per *check.Grouping) *check.Check {
		return &check.Check{
			ID: id, ByCluster: true, Alerts: []*check.Alert{{Name: id, Severity: severity, Per: per}},
			Reasons: []*check.Reason{{Name: "A", Severity: severity, AlertAfter: time.Minute}, {Name: "B", Severity: severity, AlertAfter: time.Minute}},
		}
	}
	all := alerts.OnFindings([]*check.Check{
		declare("each", check.Warning, nil), declare("page", check.Critical, nil),
		declare("subject", check.Warning, check.PerSubject), declare("namespace", check.Warning, check.PerNamespace),
	})
	inhibit := func(of check.Selector, join check.Join, explains check.Selector) []alerts.Inhibition {
		return alerts.Inhibitions(all, []check.Cause{{Of: of, Join: join, Explains: explains}})
	}

	assert.Equal(t, []alerts.Inhibition{{
		Source: []string{`alertname = "page"`, `reason =~ "A"`, `target_cluster != ""`},
		Target: []string{`alertname = "each"`, `severity != "critical"`},
		Equal:  []string{"cluster", "managed_cluster", "target_cluster"},
	}}, inhibit(check.Findings("page", "A"), check.SameCluster, check.Findings("each")))
	assert.Len(t, inhibit(check.Findings("each"), check.SameSubject, check.Findings("subject")), 1)

	assert.Empty(t, inhibit(check.Findings("each"), check.SameSubject, check.Findings("page")), "a warning would mute a page")
	assert.Empty(t, inhibit(check.Findings("each"), check.SameCluster, check.Findings("subject")), "the target has no cluster")
	assert.Empty(t, inhibit(check.Findings("namespace"), check.SameSubject, check.Findings("each")), "the source has no name")
	assert.Empty(t, inhibit(check.Findings("page"), check.Owner, check.Findings("each")), "no label shows an owner")
	assert.Empty(t, inhibit(check.Findings("page").On("Machine"), check.SameSubject, check.Findings("each")), "no label shows the kind")
}
