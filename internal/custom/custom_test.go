package custom_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

var now = time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)

const valid = `id: order_stock
help: An order and its stock disagree.
subject: {apiVersion: shop.example.com/v1, kind: Order}
related:
  stock: {apiVersion: shop.example.com/v1, kind: Stock, name: subject.spec.item}
reasons:
  - name: Short
    when: stock == null || stock.spec.count < subject.spec.count
    message: It needs ${subject.spec.count}.
`

const objects = `
{"apiVersion": "shop.example.com/v1", "kind": "Stock", "metadata": {"name": "nails"}, "spec": {"count": 5, "aisle": "a"}}
{"apiVersion": "shop.example.com/v1", "kind": "Stock", "metadata": {"name": "glue"}, "spec": {"count": 1, "aisle": "a"}}
{"apiVersion": "shop.example.com/v1", "kind": "Order", "metadata": {"name": "small", "namespace": "x"}, "spec": {"item": "nails", "count": 1, "aisle": "b"}}
{"apiVersion": "shop.example.com/v1", "kind": "Order", "metadata": {"name": "large", "namespace": "y", "labels": {"rush": "yes"}}, "spec": {"item": "nails", "count": 9, "aisle": "a"},
 "status": {"conditions": [{"type": "Paid", "status": "True", "lastTransitionTime": "2026-05-01T00:00:00Z"}]}}
`

// load takes pairs of old and new text, to vary the valid check.
func load(tb testing.TB, replacements ...string) (check.Suite, error) {
	tb.Helper()
	path := repo.Write(tb, filepath.Join(tb.TempDir(), "check.yaml"), strings.NewReplacer(replacements...).Replace(valid))
	own, err := (&custom.Loader{Paths: []string{path}}).Load()
	if err != nil {
		return check.Suite{}, err
	}
	return check.Suite{Collectors: own.Collectors}, nil
}

func judge(t *testing.T, objects cases.Objects, replacements ...string) cases.Report {
	t.Helper()
	suite, err := load(t, replacements...)
	require.NoError(t, err)
	return cases.AsJSON(t, cases.Evaluate(t, suite, objects, now))
}

const (
	when    = "stock == null || stock.spec.count < subject.spec.count"
	message = "message: It needs ${subject.spec.count}."
	more    = message + "\n    "
)

func TestBadChecksAreRefusedWithFileLineAndCause(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"help:", "hlep:", `:2: unknown key "hlep"`},
		{"    message", "    mesage", `:9: unknown key "mesage"`},
		{"id: order_stock", "id: Order-Stock", `:1: id "Order-Stock" is not snake_case`},
		{"help: An order and its stock disagree.", "help: [a]", ":2: the seq is of the wrong type for this key"},
		{"help: An order and its stock disagree.", "", ":1: help is required"},
		{when, "stock ==", ":8: Short.when does not compile: Syntax error"},
		{when, "stok == null", ":8: Short.when does not compile: undeclared reference to 'stok'"},
		{when, "! has(subject.status)", ":8: YAML drops a leading !"},
		{when, "!has(subject.status)", ":8: YAML drops a leading !"},
		{when, "subject.condition('Paid').status == false", ":8: Short.when does not compile: found no matching overload"},
		{when, "subject.kind.matches('[')", ":8: Short.when does not compile: invalid matches argument"},
		{when, "now", ":8: Short.when gives google.protobuf.Timestamp, not bool"},
		{"subject.spec.item", "stock.name", ":5: related.stock.name does not compile"},
		{", name: subject.spec.item", "", ":5: related.stock needs either name"},
		{"${subject.spec.count}", "${subject", ":9: Short.message has a ${ that is empty or not closed"},
		{message, more + "since: 5", ":10: Short.since gives int, not timestamp or string"},
		{message, more + "severity: page", `:10: severity "page" is not`},
		{message, more + "alertAfter: soon", `:10: alertAfter "soon" is not a duration`},
		{message, more + "labels: {namespace: subject.kind}", `:10: label "namespace" is reserved`},
		{message, message + "\n  - {name: Short, when: 'true', message: m}", ":10: reason Short is declared twice"},
		{"shop.example.com/v1, kind: Order", "v1, kind: Secret", ":3: subject: Secrets and OAuth credentials cannot be read"},
		{"shop.example.com/v1, kind: Stock", "v1, kind: Secret, resource: other", ":5: related.stock: Secrets"},
		{"shop.example.com/v1, kind: Stock", "v1, kind: Pod, resource: secrets", ":5: related.stock: Secrets"},
		{"kind: Order", `kind: Order, resource: "*"`, `:3: subject.resource "*" is not`},
		{"kind: Order", `kind: Order, selector: "a b"`, ":3: subject.selector:"},
		{"subject: {", "runbook: javascript:alert(1)\nsubject: {", ":3: runbook is not an http"},
		{valid, "# nothing\n", ": it holds no check"},
	} {
		_, err := load(t, test.old, test.new)
		assert.ErrorContains(t, err, "check.yaml"+test.want)
	}
}

func TestWhatExpressionsCanDo(t *testing.T) {
	const byIndex = "key: subject.spec.aisle, index: object.spec.aisle"
	for name, test := range map[string]struct {
		replacements []string
		want         string
	}{
		"a lookup":           {nil, "large: It needs 9."},
		"a missing object":   {[]string{"subject.spec.item", `"'rope'"`}, "small: It needs 1., large: It needs 9."},
		"an index":           {[]string{"name: subject.spec.item", byIndex, when, "stock.size() > 1", message, "message: ${stock.map(s, s.metadata.name)}"}, `large: [glue, nails]`},
		"a map":              {[]string{message, "message: ${subject.kind} ${subject.spec}"}, "large: Order [aisle: a, count: 9, item: nails]"},
		"a condition":        {[]string{when, "subject.condition('Paid').status != 'True'"}, "small: It needs 1."},
		"now":                {[]string{when, "now == timestamp('2026-06-01T00:00:00Z') && subject.spec.count == 1"}, "small: It needs 1."},
		"a selector":         {[]string{when, "'true'", "kind: Order", "kind: Order, selector: '!rush'"}, "small: It needs 1."},
		"a namespace":        {[]string{when, "'true'", "kind: Order", "kind: Order, namespace: x"}, "small: It needs 1."},
		"where":              {[]string{when, "'true'", "kind: Order", "kind: Order, where: has(subject.status)"}, "large: It needs 9."},
		"braces and nothing": {[]string{message, `message: "${ {'a': '}'}.a }${subject.?none}"`}, "large: }null"},
	} {
		report := judge(t, cases.Parse(t, objects), test.replacements...)
		var found []string
		for _, f := range report.Findings {
			found = append(found, f.Labels["name"]+": "+f.Message)
		}
		assert.Equal(t, test.want, strings.Join(found, ", "), name)
		assert.Equal(t, "ok", report.Checks[0].State, "%s: %s", name, report.Checks[0].Detail)
	}
}

func TestSinceLabelsAndSeverity(t *testing.T) {
	report := judge(t, cases.Parse(t, objects), message,
		more+"since: subject.condition('Paid').lastTransitionTime\n    severity: critical\n    alertAfter: 60d\n    labels: {item: subject.spec.item}")
	assert.Equal(t, []cases.Finding{{
		ID: report.Findings[0].ID, Kind: "Order", Check: "order_stock", Severity: "critical", Message: "It needs 9.", Since: now.AddDate(0, -1, 0), Pending: true,
		Labels: map[string]string{"object_namespace": "y", "name": "large", "reason": "Short", "item": "nails"},
	}}, report.Findings)
}

func TestAnErrorAtRunTimeIsNeverHealthy(t *testing.T) {
	all, long := cases.Parse(t, objects), "'"+strings.Repeat("a", 20000)+"'"
	for _, test := range []struct {
		objects      cases.Objects
		replacements []string
		detail       string
		findings     int
	}{
		{all.Patch(t, "Order/small", `{spec: {count: null}}`), nil, "Order x/small: Short.when: no such key: count", 1},
		{all, []string{when, "subject.spec.item"}, "Short.when: it gives string, not bool", 0},
		{all, []string{when, `"` + long + ".contains(" + long + `)"`}, "the cost limit of 1000000 is exceeded", 0},
		{all, []string{"${subject.spec.count}", "${subject.none}"}, "Order y/large: Short.message: no such key: none", 1},
		{all, []string{message, more + `labels: {why: "'free text'"}`}, "Short.labels.why: it gives free text", 0},
		{all, []string{"subject.spec.item", "subject.spec.item, namespace: subject.metadata.namespace"}, "must give a namespace if, and only if", 0},
		{
			all.Patch(t, "Stock/glue", `{spec: {aisle: null}}`),
			[]string{"name: subject.spec.item", "key: subject.spec.aisle, index: object.spec.aisle", when, "stock.size() > 0"},
			"Stock glue cannot be indexed: related.stock.index: no such key: aisle", 1,
		},
		{all.Without("Stock"), nil, "stocks.shop.example.com is not in the input", 0},
	} {
		report := judge(t, test.objects, test.replacements...)
		assert.Equal(t, "partial", report.Checks[0].State, test.detail)
		assert.Contains(t, report.Checks[0].Detail, test.detail)
		assert.Len(t, report.Findings, test.findings, test.detail)
	}
}

func TestARelatedKindThatIsNotServedIsNotAnEmptyOne(t *testing.T) {
	suite, err := load(t, "kind: Stock", "kind: Stok")
	require.NoError(t, err)
	tables := cases.Tables(t, suite.Inputs(), []byte(objects))
	tables[suite.Checks()[0].Optional[0]] = snapshot.NewTable(snapshot.NotServed, "stoks.shop.example.com is not served")
	report := cases.AsJSON(t, evaluate.Once(suite, tables, nil, now))
	assert.Empty(t, report.Findings)
	assert.Equal(t, "partial", report.Checks[0].State)
	assert.Equal(t, "stoks.shop.example.com is not served; check the apiVersion and kind of related.stock", report.Checks[0].Detail)
}

func TestASubjectKindThatIsNotServedIsNoted(t *testing.T) {
	suite, err := load(t)
	require.NoError(t, err)
	tables := cases.Tables(t, suite.Inputs(), []byte(objects))
	tables[suite.Checks()[0].Subjects[0]] = snapshot.NewTable(snapshot.NotServed, "orders are not served")
	assert.Equal(t, []string{"the check order_stock judged nothing: orders are not served"}, evaluate.Once(suite, tables, nil, now).Notes)
}

func TestThePluralIsGuessed(t *testing.T) {
	for kind, want := range map[string]string{"Gateway": "gateways", "Policy": "policies", "Ingress": "ingresses", "Sandbox": "sandboxes"} {
		suite, err := load(t, "kind: Order", "kind: "+kind)
		require.NoError(t, err)
		assert.Equal(t, want, suite.Inputs()[0].Kind.Resource)
	}
}

func TestAFileThatDidNotChangeKeepsItsChecks(t *testing.T) {
	directory := t.TempDir()
	repo.Write(t, filepath.Join(directory, "a.yaml"), "\ufeff"+strings.ReplaceAll(valid, "\n", "\r\n")+"---\r\n")
	repo.Write(t, filepath.Join(directory, "..data", "a.yaml"), "the kubelet's")
	loader := custom.Loader{Paths: []string{directory}}
	first, err := loader.Load()
	require.NoError(t, err)

	repo.Write(t, filepath.Join(directory, "b.yml"), strings.Replace(valid, "order_stock", "other", 1))
	second, err := loader.Load()
	require.NoError(t, err)
	require.Len(t, second.Collectors, 2)
	assert.Same(t, first.Collectors[0], second.Collectors[0])
}

func BenchmarkOneLookupOver10000Subjects(b *testing.B) {
	suite, err := load(b)
	require.NoError(b, err)
	var hub []byte
	for i := range 10_000 {
		hub = fmt.Appendf(hub, `{"apiVersion": "shop.example.com/v1", "kind": "Stock", "metadata": {"name": "i%[1]d"}, "spec": {"count": 98}}
{"apiVersion": "shop.example.com/v1", "kind": "Order", "metadata": {"name": "o%[1]d"}, "spec": {"item": "i%[1]d", "count": %[2]d}}`, i, i%100)
	}
	tables := cases.Tables(b, suite.Inputs(), hub)
	for b.Loop() {
		require.Equal(b, 100, evaluate.Once(suite, tables, nil, now).Results[0].Count())
	}
}
