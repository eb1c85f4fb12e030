package progress

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// match picks a condition. An empty status, or no reasons, means any.
type match struct {
	conditionType, status string
	reasons               []string
}

func isTrue(types ...string) []match    { return withStatus(object.True, types) }
func isFalse(types ...string) []match   { return withStatus(object.False, types) }
func isUnknown(types ...string) []match { return withStatus(object.Unknown, types) }

func withStatus(status string, types []string) (matches []match) {
	for _, conditionType := range types {
		matches = append(matches, match{conditionType, status, nil})
	}
	return matches
}

func falseBecause(conditionType string, reasons ...string) []match {
	return []match{{conditionType, object.False, reasons}}
}

func because(conditionType string, reasons ...string) []match {
	return []match{{conditionType, "", reasons}}
}

func either(matches ...[]match) []match { return slices.Concat(matches...) }

// firstOf returns the first condition that is matched, or the zero Condition.
func firstOf(matches []match, conditions *object.KeptConditions) object.Condition {
	for _, m := range matches {
		if m.status != "" && !conditions.Is(m.conditionType, m.status) {
			continue
		}
		if c := conditions.Get(m.conditionType); m.reasons == nil || slices.Contains(m.reasons, c.Reason) {
			return c
		}
	}
	return object.Condition{}
}

func describe(matches []match) string {
	words := make([]string, len(matches))
	for i, m := range matches {
		if words[i] = m.conditionType; m.status != "" {
			words[i] += "=" + m.status
		}
		if m.reasons != nil {
			words[i] += " with the reason " + alternatives(m.reasons)
		}
	}
	return alternatives(words)
}
