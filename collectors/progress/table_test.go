package progress

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// verify catches a row that would fail silently, because its input drops what it reads.
func (r *row[T]) verify(t *testing.T) {
	t.Helper()
	kind, kept := r.input.Kind.Name, r.input.KeepConditions
	for _, rule := range slices.Concat(r.rules, r.deleted) {
		assert.Positive(t, rule.limit, kind)
		assert.True(t, rule.on != nil || rule.since.call != nil || slices.Contains(holds, rule.reason), "%s/%s has no clock", kind, rule.reason.Name)
		for _, m := range rule.on {
			assert.Contains(t, kept, m.conditionType, kind)
			assert.NotContains(t, []string{m.status, object.Unquoted}, kept[m.conditionType], "%s drops the message of %s", kind, m.conditionType)
		}
		for _, conditionType := range rule.quote {
			assert.Contains(t, kept, conditionType, kind)
		}
	}
	assert.Regexp(t, `^oc `, r.remedy.Command, kind)
	assert.Regexp(t, `^[A-Z].*\.$`, r.remedy.Then, kind)
	assert.Regexp(t, `^[a-z].*[^.]$`, r.remedy.Never, kind)
}

func TestEveryRowKeepsWhatItReadsAndHasARemedy(t *testing.T) {
	for _, r := range table {
		r.(interface{ verify(*testing.T) }).verify(t) //nolint:forcetypeassert // Every kindRow is a row.
	}
}
