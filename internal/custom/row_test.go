package custom_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

const row = `progress:
  apiVersion: shop.example.com/v1
  kind: Order
  field: status.phase
  settled: [Delivered, Paid=False/Gift]
  transitional:
    Packing: 2h
    Paid=False: 3h
  failed:
    Lost: 10m
  since: status.changed
  message: status.note
  cluster: metadata.labels['shop.example.com/site']
`

func withBuiltIn(t *testing.T, text string) (check.Suite, error) {
	t.Helper()
	own, err := (&custom.Loader{Paths: []string{repo.Write(t, filepath.Join(t.TempDir(), "check.yaml"), text)}}).Load()
	if err != nil {
		return check.Suite{}, err
	}
	return collectors.WithOwn(collectors.Default(), own.Collectors, own.Rows), nil
}

func judgeWithBuiltIn(t *testing.T, text string, objects cases.Objects, at time.Time) cases.Report {
	t.Helper()
	suite, err := withBuiltIn(t, text)
	require.NoError(t, err)
	return cases.AsJSON(t, cases.Evaluate(t, suite, objects, at))
}

// oneOrder was created a month ago. In the patch, HOURS_AGO(n) stands for a time.
func oneOrder(t *testing.T, patch string) cases.Objects {
	t.Helper()
	for hours := range 10 {
		patch = strings.ReplaceAll(patch, fmt.Sprintf("HOURS_AGO(%d)", hours), `"`+now.Add(-time.Duration(hours)*time.Hour).Format(time.RFC3339)+`"`)
	}
	order := `{apiVersion: shop.example.com/v1, kind: Order, metadata: {name: o, namespace: x, creationTimestamp: "2026-05-01T00:00:00Z"}}`
	return cases.Parse(t, order).Patch(t, "Order", patch)
}

func TestARowJudgesEachState(t *testing.T) {
	const packedBy = `metadata: {managedFields: [{time: HOURS_AGO(1), fieldsV1: {"f:spec": {}}}, {time: HOURS_AGO(%d), fieldsV1: {"f:status": {"f:phase": {}}}}]}`
	for patch, want := range map[string]string{
		`{status: {phase: Delivered, changed: HOURS_AGO(9)}}`:                "",
		`{status: {phase: Packing, changed: HOURS_AGO(2)}}`:                  "",
		`{status: {phase: Packing, changed: HOURS_AGO(3), note: No boxes.}}`: "object_stalled/InProgress: Order x/o has been in progress for 3h, and the limit is 2h. status.phase is Packing: No boxes.",
		`{status: {phase: Packing}, ` + fmt.Sprintf(packedBy, 1) + `}`:       "",
		`{status: {phase: Packing}, ` + fmt.Sprintf(packedBy, 5) + `}`:       "object_stalled/InProgress: Order x/o has been in progress for 5h, and the limit is 2h. status.phase is Packing.",
		`{status: {phase: Lost}, ` + fmt.Sprintf(packedBy, 0) + `}`:          "object_failed/Failed: Order x/o is failing, and does not say since when. status.phase is Lost.",

		`{status: {conditions: [{type: Paid, status: "False", reason: Card, lastTransitionTime: HOURS_AGO(4)}]}}`:                   "object_stalled/InProgress: Order x/o has been in progress for 4h, and the limit is 3h. Paid=False (Card).",
		`{status: {conditions: [{type: Paid, status: "False", reason: Gift, lastTransitionTime: HOURS_AGO(4)}]}}`:                   "",
		`{status: {phase: Delivered, conditions: [{type: Paid, status: "False", reason: Card, lastTransitionTime: HOURS_AGO(4)}]}}`: "",

		`{spec: {}}`: "object_unreconciled/NoStatus: Order x/o has been without a status for 31d, and the limit is 30m. status.phase is empty.",
		`{metadata: {deletionTimestamp: HOURS_AGO(2), finalizers: [a]}}`: "object_deletion_stuck/Finalizer: Order x/o has been terminating for 2h, and the limit is 1h. Its finalizers are a.",
	} {
		report := judgeWithBuiltIn(t, row, oneOrder(t, patch), now)
		var found []string
		for _, f := range report.Findings {
			found = append(found, f.Check+"/"+f.Labels["reason"]+": "+f.Message)
			assert.Equal(t, "Order.shop.example.com", f.Labels["kind"])
			assert.Contains(t, f.Next, "Run `oc -n x describe orders.shop.example.com o`. ")
		}
		assert.Equal(t, want, strings.Join(found, "; "), patch)
		assert.Equal(t, "ok", report.States()["object_stalled"], patch)
	}
}

func TestWhatARowCannotTellIsNeverHealthy(t *testing.T) {
	for patch, want := range map[string]string{
		`{status: {phase: Returned}}`:                          "Order x/o is in a state that its row does not list: status.phase is Returned",
		`{status: {phase: Packing}}`:                           "Order x/o does not say since when status.phase is Packing, because status.changed is absent",
		`{status: {phase: Packing, changed: yesterday}}`:       "because status.changed is not a time",
		`{metadata: {labels: {shop.example.com/site: a b c}}}`: "is not the name of a cluster",
	} {
		report := judgeWithBuiltIn(t, row, oneOrder(t, patch), now)
		state, detail := report.State("object_stalled")
		assert.NotEqual(t, "ok", state, patch)
		assert.Contains(t, detail, want)
		assert.Empty(t, report.Findings)
	}
	misspelt := judgeWithBuiltIn(t, strings.Replace(row, "kind: Order", "kind: Ordre", 1), oneOrder(t, `{}`), now)
	assert.Contains(t, misspelt.Notes, "the row for Ordre.shop.example.com judged nothing: ordres.shop.example.com is not in the input")
}

func TestAStarStandsForEveryOtherState(t *testing.T) {
	report := judgeWithBuiltIn(t, strings.Replace(row, "Packing:", `"*":`, 1), oneOrder(t, `{status: {phase: Returned, changed: HOURS_AGO(3)}}`), now)
	assert.Equal(t, []string{"InProgress"}, report.Reasons(""))
}

func TestAKindWithTheNameOfABuiltInOneIsKeptApart(t *testing.T) {
	// A catalog that is down takes the place of OLM's Subscriptions in its namespace, but not of these.
	objects := cases.Parse(t, `
{apiVersion: shop.example.com/v1, kind: Subscription, metadata: {name: s, namespace: x}, status: {phase: Lost}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {name: c, namespace: x, creationTimestamp: "2026-05-01T00:00:00Z"},
 spec: {sourceType: grpc}, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}`)
	report := judgeWithBuiltIn(t, strings.Replace(row, "kind: Order", "kind: Subscription", 1), objects, now)
	require.Len(t, report.Findings, 2)
	assert.Equal(t, "Subscription.shop.example.com", report.Findings[1].Labels["kind"])
}

func TestAFindingThatNamesItsClusterJoinsTheOutageAndItsSilence(t *testing.T) {
	const onSite = `{id: lost, help: h, subject: {apiVersion: shop.example.com/v1, kind: Order}, cluster: "subject.metadata.labels['shop.example.com/site']",
 reasons: [{name: Lost, when: subject.status.phase == 'Lost', message: m}]}`
	hub := cases.Parse(t, `{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: plant}, spec: {hubAcceptsClient: true}, status: {conditions: [
 {type: ManagedClusterJoined, status: "True"}, {type: ManagedClusterConditionAvailable, status: Unknown, lastTransitionTime: "2026-05-30T00:00:00Z"}]}}`)
	objects := hub.With(oneOrder(t, `{metadata: {labels: {shop.example.com/site: plant}}, status: {phase: Lost}}`))

	report := judgeWithBuiltIn(t, row+"---\n"+onSite, objects, now)
	require.ElementsMatch(t, []string{"Offline", "Failed", "Lost"}, report.Reasons(""))
	require.Len(t, report.Incidents, 1)
	assert.Equal(t, "Offline", report.Incidents[0].Reason)
	for _, f := range report.Findings {
		assert.Equal(t, "plant", f.Cluster)
	}

	silenced := objects.Patch(t, "ManagedCluster", `{metadata: {annotations: {fleetdrift.io/ignore: "lost,object_failed"}}}`)
	assert.Empty(t, judgeWithBuiltIn(t, row+"---\n"+onSite, silenced, now).Findings)
}

func TestBadRowsAreRefusedWithFileLineAndCause(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"transitional:", "transient:", `:6: unknown key "transient"`},
		{"[Delivered, Paid=False/Gift]", "Delivered", ":5: the str `Delivered` is of the wrong type"},
		{"  settled: [Delivered, Paid=False/Gift]\n", "", ":3: progress.settled is required"},
		{"2h", "soon", `:7: the limit of "Packing" is "soon", which is not a positive duration`},
		{"Lost:", "Packing:", `:10: the state "Packing" is listed twice`},
		{"Paid=False:", "Paid=false:", `:8: "Paid=false" is not a condition`},
		{"  field: status.phase\n", "", `:4: the state "Delivered" needs a field`},
		{"status.phase", "status.phases[0]", ":4: progress.field is not a field"},
		{"shop.example.com/v1\n  kind: Order", "v1\n  kind: Secret", ":3: progress: Secrets"},
		{"progress:", "id: a\nprogress:", ":1: progress takes no other key beside it"},
	} {
		_, err := withBuiltIn(t, strings.Replace(row, test.old, test.new, 1))
		assert.ErrorContains(t, err, "check.yaml"+test.want)
	}
}
