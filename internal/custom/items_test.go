package custom_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

const perLine = `id: order_line
help: A line of an order is late.
subject: {apiVersion: shop.example.com/v1, kind: Order}
reasons:
  - name: Late
    forEach: subject.?status.lines
    when: item.late
    labels: {product: item.product}
    since: item.?due
    message: Line ${item.product} of ${subject.metadata.name} is late.
`

func orderWith(t *testing.T, lines string) cases.Objects {
	t.Helper()
	return cases.Parse(t, objects).Patch(t, "Order/large", "{status: {lines: "+lines+"}}")
}

func TestEachItemGetsAFindingOfItsOwn(t *testing.T) {
	report := judge(t, orderWith(t, `[
		{product: nails, late: true}, {product: glue, late: false}, {product: rope, late: true, due: "2026-05-30T00:00:00Z"},
		{product: nails, late: true, due: "2026-05-01T00:00:00Z"}]`), valid, perLine)
	var found []string
	for _, f := range report.Findings {
		found = append(found, fmt.Sprintf("%s %s %s", f.Labels["product"], f.Since.Format("Jan 2"), f.Message))
	}
	assert.Equal(t, []string{"nails May 1 Line nails of large is late.", "rope May 30 Line rope of large is late."}, found)
	assert.Equal(t, "ok", report.Checks[0].State, "an order without lines has no finding")
}

func TestAnItemThatCannotBeJudgedHidesNoOther(t *testing.T) {
	report := judge(t, orderWith(t, `[{product: glue}, {product: nails, late: true}]`), valid, perLine)
	assert.Len(t, report.Findings, 1)
	assert.Equal(t, "partial", report.Checks[0].State)
	assert.Equal(t, "Order y/large: item 1: Late.when: no such key: late", report.Checks[0].Detail)

	report = judge(t, orderWith(t, `{product: glue}`), valid, perLine)
	assert.Equal(t, "Order y/large: Late.forEach: it gives map, not a list", report.Checks[0].Detail)
}

func TestALongListEndsAtTheBudget(t *testing.T) {
	numbers := make([]string, 100_000)
	for i := range numbers {
		numbers[i] = fmt.Sprint(i)
	}
	everyNumber := strings.NewReplacer("item.late", "'true'", "item.product", "string(item)", "item.?due", "'null'").Replace(perLine)
	report := judge(t, orderWith(t, "["+strings.Join(numbers, ",")+"]"), valid, everyNumber)
	assert.Contains(t, report.Checks[0].Detail, "the expressions cost over 2001000 in one pass")
	assert.NotEmpty(t, report.Findings)
	assert.Less(t, len(report.Findings), 40_000)
}

func TestBadRangesAreRefused(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"subject.?status.lines", "subject.size()", ":6: Late.forEach gives int, not a list"},
		{"subject.?status.lines", "item.lines", ":6: Late.forEach does not compile: undeclared reference to 'item'"},
		{"{product: item.product}", "{product: subject.kind}", ":6: Late needs a label that tells its items apart"},
		{"    forEach: subject.?status.lines\n", "", ":6: Late.when does not compile: undeclared reference to 'item'"},
		{"reasons:", "related: {item: {apiVersion: v1, kind: Node, name: subject.kind}}\nreasons:", ":7: forEach needs the variable item"},
	} {
		_, err := load(t, valid, strings.Replace(perLine, test.old, test.new, 1))
		assert.ErrorContains(t, err, "check.yaml"+test.want)
	}
}

func TestARelatedObjectMayBeCalledItem(t *testing.T) {
	report := judge(t, cases.Parse(t, objects), "  stock:", "  item:", when, "item.spec.count < subject.spec.count")
	require.Len(t, report.Findings, 1)
	assert.Equal(t, "large", report.Findings[0].Labels["name"])
}

func TestAFindingOutlivesTheFailureOfItsCluster(t *testing.T) {
	report := judge(t, cases.Parse(t, objects), "reasons:", "cluster: subject.spec.site\nreasons:")
	assert.Len(t, report.Findings, 1)
	assert.Equal(t, "Order y/large: cluster: no such key: site", report.Checks[0].Detail)
}
