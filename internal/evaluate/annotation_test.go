package evaluate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// annotated takes the members of the annotations with "@" for their common prefix.
func annotated(name, annotations, members string) string {
	return `{"metadata": {"name": "` + name + `", "annotations": {` + strings.ReplaceAll(annotations, "@", "fleetdrift.io/") + `}}` + members + `}`
}

func TestAnnotationsOnASubjectOrItsCluster(t *testing.T) {
	for annotations, want := range map[string]struct {
		ignored int
		note    string
	}{
		`"@ignore": "*"`: {1, ""},
		`"@ignore": "*", "@ignore-until": "2026-01-02"`:                {1, ""},
		`"@ignore": "*", "@ignore-until": "2026-01-01"`:                {0, ""},
		`"@ignore": "*", "@ignore-until": "2026-01-01T14:00:01+02:00"`: {1, ""},
		`"@ignore": "*", "@ignore-until": "2026-01-01T14:00:00+02:00"`: {0, ""},
		`"@ignore": "*", "@ignore-until": "tomorrow"`:                  {0, `"tomorrow", which is neither a date`},
		`"@ignore": "*", "@ignore-till": "2025-01-01"`:                 {0, "fleetdrift.io/ignore-till means nothing"},
		`"@ignore": "*", "@ignore-until": ""`:                          {0, "neither a date"},
		`"@ignore": "*", "fleetdrfit.io/ignore-until": "2030-01-01"`:   {0, "means nothing"},
		`"fleetdrift.com/ignore": "*"`:                                 {0, "means nothing"},
		`"@ignore": "*", "@owner": "me"`:                               {1, "means nothing"},
		`"@ignore": "gadget_check"`:                                    {0, ""}, // It is turned off.
		`"@ignore": "wigdet"`:                                          {0, "did you mean widget?"},
		`"@ignore": "widget/broken"`:                                   {0, "it has Broken"},
		`"@ignore": "*/Broken"`:                                        {0, "* takes no reason"},
		`"@ignore": "FleetDriftWidget"`:                                {0, "an alert, whose findings are widget/Broken"},
		`"@ignore": "something else, widget"`:                          {1, "the checks are widget, gadget_check"},
		`"@ignore-reason": "moving"`:                                   {0, "names no check"},
	} {
		suite := suiteOf(widgetCheck())
		suite.Checks()[0].Alerts, suite.TurnedOff = []*check.Alert{{Name: "FleetDriftWidget", Severity: check.Warning}}, []*check.Check{{ID: "gadget_check"}}
		for title, on := range map[string][2]string{"Widget w": {annotations, ""}, "Site north": {"", annotations}} {
			r := evaluate.Once(suite, snapshot.Tables{
				widgets.Input: table(widgets.Input, snapshot.Listed, annotated("w", on[0], `, "Broken": true`)),
				sites.Input:   table(sites.Input, snapshot.Listed, annotated("north", on[1], "")),
			}, nil, start)
			assert.Equal(t, want.ignored, r.Results[0].Ignored(), annotations)
			assert.Equal(t, 1-want.ignored, r.Results[0].Count(), annotations)
			assert.Len(t, r.Notes, r.FaultyAnnotations, annotations)
			if want.note == "" {
				assert.Empty(t, r.Notes, annotations)
			} else if assert.Len(t, r.Notes, 1, annotations) {
				assert.Contains(t, r.Notes[0], want.note)
				assert.True(t, strings.HasPrefix(r.Notes[0], title+": "), r.Notes[0])
			}
		}
	}
}

func TestASubjectThatIgnoresTheWholeCheckDoesNotMakeItPartial(t *testing.T) {
	for list, want := range map[string]check.State{"widget": check.OK, "*": check.OK, "widget/Broken": check.Partial} {
		current := snapshot.Tables{widgets.Input: table(widgets.Input, snapshot.Listed, annotated("w", `"@ignore": "`+list+`"`, `, "Unjudged": true`))}
		assert.Equal(t, want, evaluate.Once(suiteOf(widgetCheck()), current, nil, start).Results[0].State, list)
	}
}
