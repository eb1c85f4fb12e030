package progress_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors/progress"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

var (
	start          = time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	shortCondition = regexp.MustCompile(`(\w+)=(\w+)(?:/(\w+))?`)
	abbreviations  = strings.NewReplacer(
		"START", `"`+start.Format(time.RFC3339)+`"`,
		"REPLICA", "metadata: {labels: {policy.open-cluster-management.io/root-policy: a.b}}",
		"FULL_LOG", strings.Repeat("{phase: Failed}, ", 20),
	)
)

// objectOf expands the fields of a line of testdata/rules.txt.
func objectOf(t *testing.T, kind progress.Kind, fields string) cases.Objects {
	t.Helper()
	blank := fmt.Sprintf(`{"apiVersion": %q, "kind": %q, "metadata": {"name": "it", "namespace": "openshift-machine-api", "creationTimestamp": START}}`,
		strings.TrimPrefix(kind.Group+"/"+kind.Version, "/"), kind.Name)
	fields = shortCondition.ReplaceAllString(fields, `{type: $1, status: "$2", reason: "$3", message: Words., lastTransitionTime: START}`)
	return cases.Parse(t, abbreviations.Replace(blank)).Patch(t, kind.Name, "{"+abbreviations.Replace(fields)+"}")
}

func reasonsAfter(t *testing.T, objects cases.Objects, age time.Duration) []string {
	t.Helper()
	suite := check.Suite{Collectors: []*check.Collector{progress.New()}}
	report := cases.AsJSON(t, cases.Evaluate(t, suite, objects, start.Add(age)))
	for _, f := range report.Findings {
		assert.Regexp(t, `^\w+ \S+ (has been|is) [a-z ]+.*[^. ]\.$`, f.Message)
		assert.Regexp(t, "^Run `oc [^$`]+`\\. .+ Never .+\\.$", f.Next)
	}
	return report.Reasons("")
}

func verifyLimit(t *testing.T, objects cases.Objects, reason, limitText, about string) {
	t.Helper()
	limit, ok := check.ParseLimit(limitText)
	require.True(t, ok, about)
	assert.NotContains(t, reasonsAfter(t, objects, limit), reason, about)
	assert.Equal(t, []string{reason}, reasonsAfter(t, objects, limit+time.Second), about)
}

func TestEveryRuleHoldsJustPastItsLimit(t *testing.T) {
	lines := strings.Split(string(repo.Read(t, "collectors/progress/testdata/rules.txt")), "\n")
	for _, kind := range progress.Table() {
		tried := map[string]bool{}
		for _, line := range lines {
			head, fields, _ := strings.Cut(line, " | ")
			switch words := strings.Fields(head); {
			case len(words) != 3 || words[0] != kind.Name:
			case words[1] == "-":
				assert.Empty(t, reasonsAfter(t, objectOf(t, kind, fields), 1000*time.Hour), line)
			default:
				tried[words[1]] = true
				verifyLimit(t, objectOf(t, kind, fields), words[1], words[2], line)
			}
		}
		for _, rule := range kind.Rules {
			switch {
			case tried[rule.Reason]:
			case rule.Reason == "NoStatus":
				verifyLimit(t, objectOf(t, kind, ""), rule.Reason, rule.Limit, kind.Name)
				assert.Empty(t, reasonsAfter(t, objectOf(t, kind, "metadata: {labels: {velero.io/restore-name: r}}"), 1000*time.Hour), kind.Name)
			case rule.Reason == "Finalizer":
				verifyLimit(t, objectOf(t, kind, "metadata: {deletionTimestamp: START}"), rule.Reason, rule.Limit, kind.Name)
			default:
				t.Errorf("testdata/rules.txt has no line for %s/%s", kind.Name, rule.Reason)
			}
		}
	}
}
