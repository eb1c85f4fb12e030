package custom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// stageReader works out, once for each version of an object, which of a row's states it is in.
type stageReader struct {
	states []*state
	// A path is nil if the row does not name that field.
	field, since, message, cluster []string
	wanted                         *expression.Fields
}

func (r *stageReader) read(data []byte) (*check.Staged, error) {
	o := new(check.Staged)
	if err := object.Unmarshal(data, &o.Object); err != nil {
		return nil, err
	}
	root, err := expression.Decode(data, r.wanted)
	if err != nil {
		return nil, err
	}
	if o.Cluster = textAt(root, r.cluster...); o.Cluster != "" && len(validation.IsDNS1123Subdomain(o.Cluster)) > 0 {
		return nil, fmt.Errorf("%s is not the name of a cluster", strings.Join(r.cluster, "."))
	}

	conditions, value := conditionsOf(root), textAt(root, r.field...)
	s := r.stateOf(value, conditions)
	if s != nil {
		o.Stage = s.Stage
	}
	switch {
	case s != nil && s.Class == check.Settled:
		return o, nil
	case s != nil && s.conditionType != "":
		condition := conditions.Get(s.conditionType)
		o.Since, o.Evidence, o.WhyUndated = condition.Changed, condition.Quoted(), "the condition has no valid lastTransitionTime"
	case s != nil && s.text == noState:
		o.Since, o.Evidence = o.Created, r.describe(value, conditions)
	default:
		o.Since, o.WhyUndated = r.entered(data, root, s)
		o.Evidence = r.describe(value, conditions)
	}
	if message := textAt(root, r.message...); message != "" {
		o.Evidence += ": " + quote.Excerpt(message)
	}
	return o, nil
}

// stateOf returns nil if the row does not list the object's state.
func (r *stageReader) stateOf(value string, conditions object.Conditions) *state {
	fits := func(s *state) bool {
		switch c := conditions.Get(s.conditionType); {
		case s.conditionType != "":
			return c.Status == s.status && (s.reason == "" || s.reason == c.Reason)
		case r.field == nil && s.text == noState:
			return len(conditions) == 0
		default:
			return s.text == value || s.text == otherState
		}
	}
	if i := slices.IndexFunc(r.states, fits); i >= 0 {
		return r.states[i]
	}
	return nil
}

func (r *stageReader) describe(value string, conditions object.Conditions) string {
	if r.field != nil {
		return strings.Join(r.field, ".") + " is " + cmp.Or(quote.Excerpt(value), "empty")
	}
	words := make([]string, len(conditions))
	for i, c := range conditions {
		words[i] = c.String()
	}
	return "status.conditions has " + cmp.Or(quote.Excerpt(strings.Join(words, ", ")), "nothing")
}

// entered dates a state that has no condition of its own.
func (r *stageReader) entered(data []byte, root expression.Value, s *state) (_ object.Time, whyUndated string) {
	since, named := timeAt(root, r.since...), strings.Join(r.since, ".")
	// A controller that retries rewrites the status again and again, so its last write does not date a failure.
	if since != (object.Time{}) || s == nil || s.Class == check.Failed {
		return since, named + " is not a time"
	}
	owned, advice := r.field, "its row has no since"
	if owned == nil {
		owned = conditionsPath
	}
	if named != "" {
		advice = named + " is absent"
	}
	return lastWritten(data, owned), advice + ", and it has no managedFields"
}

var managedFields = func() *expression.Fields {
	fields := new(expression.Fields)
	fields.Add("metadata", "managedFields")
	return fields
}()

// lastWritten is when the manager that owns a field last changed anything in the object.
// The field has had its value at least since then, because a change by another manager would have moved the ownership.
func lastWritten(data []byte, path []string) (written object.Time) {
	root, _ := expression.Decode(data, managedFields) // The caller has decoded the same data.
	managers, _ := member(root, "metadata", "managedFields").([]expression.Value)
	owned := []string{"fieldsV1"}
	for _, name := range path {
		owned = append(owned, "f:"+name)
	}
	for _, manager := range managers {
		if member(manager, owned...) != nil {
			written = object.LatestKnown(written, timeAt(manager, "time"))
		}
	}
	return written
}

func conditionsOf(root expression.Value) (conditions object.Conditions) {
	entries, _ := member(root, conditionsPath...).([]expression.Value)
	for _, c := range entries {
		conditions = append(conditions, object.Condition{
			Type: textAt(c, "type"), Status: textAt(c, "status"), Reason: textAt(c, "reason"),
			Message: quote.Excerpt(textAt(c, "message")), Changed: timeAt(c, "lastTransitionTime"),
		})
	}
	return conditions
}

// textAt spells a number or a bool as YAML does. It is empty for what is absent, and where there is no path.
func textAt(root expression.Value, path ...string) string {
	if value := member(root, path...); value != nil && len(path) > 0 {
		return fmt.Sprint(value)
	}
	return ""
}

func timeAt(root expression.Value, path ...string) object.Time {
	return object.ParseTime(textAt(root, path...))
}
