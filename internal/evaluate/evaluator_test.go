package evaluate_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// widget says what its check is to make of it.
type widget struct {
	object.Object
	Broken, Unjudged bool
	Since            object.Time
}

var (
	start   = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	widgets = snapshot.Declare[widget](snapshot.Input{Kind: object.Kind{Name: "Widget", Resource: "widgets"}})
	sites   = snapshot.Declare[object.Object](snapshot.Input{Kind: object.Kind{Name: "Site", Resource: "sites"}})
	broken  = &check.Reason{Name: "Broken", Severity: check.Warning, AlertAfter: 10 * time.Minute}
)

func widgetCheck() *check.Check {
	return &check.Check{
		ID: "widget", Subjects: []*snapshot.Input{widgets.Input}, ByCluster: true, Reasons: []*check.Reason{broken},
		Run: func(pass *check.Pass) {
			for w := range widgets.In(pass.Snapshot).All() {
				pass.Examined(&w.Object)
				if w.Unjudged {
					pass.Unjudged(&w.Object, "cannot tell")
				}
				if w.Broken {
					finding := check.Finding{Subject: &w.Object, Reason: broken, Cluster: "north", Since: w.Since, Message: check.Messagef("broken")}
					pass.Report(finding)
					pass.Report(finding) // a repeat must not become a second series
				}
			}
		},
	}
}

func suiteOf(checks ...*check.Check) check.Suite {
	return check.Suite{Collectors: []*check.Collector{{Checks: checks}}, Clusters: sites.Input}
}

func table(in *snapshot.Input, status snapshot.Status, objects ...string) *snapshot.Table {
	var entries []snapshot.Entry
	for _, o := range objects {
		entries = append(entries, in.Decode([]byte(o), nil))
	}
	return snapshot.NewTable(status, string(status), entries...)
}

func tables(status snapshot.Status, members string) snapshot.Tables {
	return snapshot.Tables{widgets.Input: table(widgets.Input, status, `{"metadata": {"name": "w", "uid": "1"}, `+members+`}`)}
}

func TestAges(t *testing.T) {
	const stands, healed, old = `"Broken": true`, `"Broken": false`, `"Broken": true, "Since": "2026-01-01T11:00:00Z"`
	listed := func(members string) snapshot.Tables { return tables(snapshot.Listed, members) }
	for name, test := range map[string]struct {
		passes []snapshot.Tables // 10 minutes apart
		age    time.Duration
		since  bool
	}{
		"from first sight":                      {[]snapshot.Tables{listed(stands), listed(stands)}, 10 * time.Minute, false},
		"through blindness":                     {[]snapshot.Tables{listed(stands), tables(snapshot.Stale, healed), listed(stands)}, 20 * time.Minute, false},
		"through being unjudged":                {[]snapshot.Tables{listed(stands), listed(`"Unjudged": true`), listed(stands)}, 20 * time.Minute, false},
		"through malformation":                  {[]snapshot.Tables{listed(stands), listed(`"Broken": 1`), listed(stands)}, 20 * time.Minute, false},
		"anew after healing":                    {[]snapshot.Tables{listed(stands), listed(healed), listed(stands)}, 0, false},
		"anew for a new object":                 {[]snapshot.Tables{listed(stands), listed(stands + `, "metadata": {"uid": "2"}`)}, 0, false},
		"never negative":                        {[]snapshot.Tables{listed(stands + `, "Since": "2030-01-01T00:00:00Z"`)}, 0, true},
		"never from 1970":                       {[]snapshot.Tables{listed(stands + `, "Since": "1970-01-01T00:00:00Z"`)}, 0, false},
		"never before a pass that lacked it":    {[]snapshot.Tables{listed(healed), listed(healed), listed(old), listed(old)}, 20 * time.Minute, true},
		"from its since after blindness":        {[]snapshot.Tables{tables(snapshot.Stale, healed), listed(old)}, 70 * time.Minute, true},
		"from the last verdict on its subject":  {[]snapshot.Tables{listed(healed), listed(`"Unjudged": true`), listed(old)}, 20 * time.Minute, true},
		"from its since if it was never judged": {[]snapshot.Tables{listed(`"Unjudged": true`), listed(old)}, 70 * time.Minute, true},
		"from the earliest since": {
			[]snapshot.Tables{listed(stands + `, "Since": "2026-01-01T11:00:00Z"`), listed(stands + `, "Since": "2026-01-01T12:09:00Z"`)}, 70 * time.Minute, true,
		},
	} {
		suite, evaluator := suiteOf(widgetCheck()), evaluate.New(nil)
		var last *report.Report
		for i, pass := range test.passes {
			last = evaluator.Evaluate(suite, pass, start.Add(time.Duration(i)*10*time.Minute))
		}
		require.Equal(t, 1, last.Results[0].Count(), name)
		f := last.Results[0].Groups[0].Worst()
		assert.Equal(t, test.age, f.Age(last.At), name)
		assert.Equal(t, test.since, !f.Since().IsZero(), name)
		assert.Equal(t, test.age < broken.AlertAfter, f.Pending(), name)
		assert.Equal(t, f.Pending(), last.Results[0].Failing == 0, name)
	}
}

func TestAFindingThatFlapsKeepsItsAge(t *testing.T) {
	for gone, age := range map[time.Duration]time.Duration{119 * time.Second: time.Hour + 119*time.Second, 2 * time.Minute: 0} {
		suite, evaluator := suiteOf(widgetCheck()), evaluate.New(nil)
		evaluator.Evaluate(suite, tables(snapshot.Listed, `"Broken": true`), start.Add(-time.Hour))
		evaluator.Evaluate(suite, tables(snapshot.Listed, `"Broken": false`), start)
		evaluator.Evaluate(suite, tables(snapshot.Listed, `"Broken": false`), start.Add(time.Minute))
		last := evaluator.Evaluate(suite, tables(snapshot.Listed, `"Broken": true`), start.Add(gone))
		assert.Equal(t, age, last.Results[0].Groups[0].Worst().Age(last.At), "gone for %s", gone)
	}
}

func TestStatesAndVerdicts(t *testing.T) {
	for _, test := range []struct {
		status  snapshot.Status
		members string
		state   check.State
		verdict report.Verdict
	}{
		{snapshot.Listed, `"Broken": false`, check.OK, report.Clean},
		{snapshot.Listed, `"Broken": true`, check.OK, report.Failing},
		{snapshot.Listed, `"Broken": true, "Since": "2026-01-01T11:59:00Z"`, check.OK, report.Clean},
		{snapshot.Listed, `"Broken": "yes"`, check.Partial, report.CannotSay},
		{snapshot.Damaged, `"Broken": true`, check.Partial, report.Failing},
		{snapshot.NotServed, `"Broken": false`, check.NotApplicable, report.Clean},
		{snapshot.Syncing, `"Broken": true`, check.Blind, report.CannotSay},
		{snapshot.Forbidden, `"Broken": true`, check.Blind, report.CannotSay},
		{snapshot.Stale, `"Broken": true`, check.Blind, report.CannotSay},
	} {
		result := evaluate.Once(suiteOf(widgetCheck()), tables(test.status, test.members), nil, start)
		assert.Equal(t, test.state, result.Results[0].State, test)
		assert.Equal(t, test.verdict, result.Verdict(result.Groups(report.Filter{}), check.Warning), test)
		assert.Equal(t, report.Clean, result.Verdict(result.Groups(report.Filter{}), check.Critical), "no reason could give a critical finding")
	}
}

func TestReadingAnUndeclaredInputBlindsOnlyThatCheck(t *testing.T) {
	countSites := snapshot.Derive(func(s *snapshot.Snapshot) int { return sites.In(s).Len() })
	for name, read := range map[string]func(*check.Pass){
		"directly":         func(pass *check.Pass) { sites.In(pass.Snapshot) },
		"in a shared step": func(pass *check.Pass) { countSites(pass.Snapshot) },
	} {
		undeclared, declared := widgetCheck(), widgetCheck()
		undeclared.Run, declared.Run, declared.Optional = read, read, []*snapshot.Input{sites.Input}
		current := tables(snapshot.Listed, `"Broken": true`)
		current[sites.Input] = table(sites.Input, snapshot.Listed)

		results := evaluate.Once(suiteOf(undeclared, declared, undeclared), current, nil, start).Results
		assert.Equal(t, []check.State{check.Blind, check.OK, check.Blind}, []check.State{results[0].State, results[1].State, results[2].State}, name)
		assert.Contains(t, results[2].Detail, "sites is read but not declared", name)
	}
}

func TestGaugesThatCrashLoseNoFinding(t *testing.T) {
	suite := suiteOf(widgetCheck())
	suite.Collectors[0].Measure = func(*snapshot.Snapshot, *check.Samples) { panic("gauge") }
	result := evaluate.Once(suite, tables(snapshot.Listed, `"Broken": true`), nil, start)
	assert.Equal(t, 1, result.Results[0].Count())
	assert.Len(t, result.Notes, 1)
}

func TestAPassHoldsUntilSomethingThatItReadsChanges(t *testing.T) {
	suite, evaluator, current := suiteOf(widgetCheck()), evaluate.New(nil), tables(snapshot.Listed, `"Broken": true`)
	pass := evaluator.Run(suite.Collectors[0], evaluator.Look(suite, current, start))
	holds := func(after time.Duration) bool { return pass.Holds(evaluator.Look(suite, current, start.Add(after))) }
	assert.True(t, holds(evaluate.Refresh-1))
	assert.False(t, holds(evaluate.Refresh))

	current[sites.Input] = table(sites.Input, snapshot.Listed, `{"metadata": {"name": "north"}}`)
	assert.True(t, holds(0), "a cluster matters only for its silences")
	current[sites.Input] = table(sites.Input, snapshot.Listed, `{"metadata": {"name": "north", "annotations": {"fleetdrift.io/ignore": "widget"}}}`)
	assert.False(t, holds(0))

	current = tables(snapshot.Listed, `"Broken": true`)
	assert.False(t, holds(0))
}

func TestSilencing(t *testing.T) {
	annotated := func(list string) string {
		return `"metadata": {"annotations": {"fleetdrift.io/ignore": "` + list + `"}}`
	}
	for _, test := range []struct {
		flag, subject, site string
		ignored             int
	}{
		{ignored: 0},
		{flag: "widget", ignored: 1},
		{flag: "other,widget/Broken", ignored: 1},
		{flag: "widget/Other", ignored: 0},
		{subject: "other, widget/Broken", ignored: 1},
		{subject: "widgets", ignored: 0},
		{site: "widget", ignored: 1},
	} {
		current := tables(snapshot.Listed, `"Broken": true, `+annotated(test.subject))
		current[sites.Input] = table(sites.Input, snapshot.Stale, `{"metadata": {"name": "north"}, `+annotated(test.site)+`}`)
		result := evaluate.Once(suiteOf(widgetCheck()), current, evaluate.ParseSilences(test.flag), start).Results[0]
		assert.Equal(t, test.ignored, result.Ignored(), test)
		assert.Equal(t, 1-test.ignored, result.Count(), test)
		assert.Equal(t, 1-test.ignored, result.Failing, test)
	}
}

func TestOtherAnnotationsAreNotKept(t *testing.T) {
	entry := widgets.Decode([]byte(`{"metadata": {"name": "w", "annotations": {"kubectl.kubernetes.io/last-applied-configuration": "hunter2"}}}`), nil)
	assert.Nil(t, entry.Base().Annotations)
}
