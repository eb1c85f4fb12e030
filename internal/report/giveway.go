package report

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// GiveWay drops the generic findings that a better one explains. It judges all
// of them before it drops any, so their order does not matter. A silenced
// finding still explains, or silencing it would bring out the generic one.
func GiveWay(results []*Result, rules []check.Cause) []*Result {
	better := explain(rules, picker(results, (*Group).callsForAction), picker(results, func(*Group) bool { return true }))
	givesWay := func(g *Group) bool {
		cause, explained := better.causeOf(g.worst) // A generic fault has only one finding.
		// A younger finding that is still pending would make a turn for the worse look like a cure.
		return explained && (!cause.Pending() || g.Standing == 0 || CompareAge(cause, g.worst) <= 0)
	}
	results = slices.Clone(results)
	for i, result := range results {
		if slices.ContainsFunc(result.Groups, givesWay) || slices.ContainsFunc(result.Silenced, givesWay) {
			rest := *result
			rest.Groups = slices.DeleteFunc(slices.Clone(result.Groups), givesWay)
			rest.Silenced = slices.DeleteFunc(slices.Clone(result.Silenced), givesWay)
			rest.Replaced = slices.DeleteFunc(slices.Concat(result.Groups, result.Silenced), func(g *Group) bool { return !givesWay(g) })
			rest.Failing = len(FailingSubjects(rest.Groups))
			results[i] = &rest
		}
	}
	return results
}

// callsForAction is true of a finding that alerts, or in whose place something else does.
func (g *Group) callsForAction() bool {
	return g.Severity >= check.Warning || g.Check.Label(&g.Fault, check.LabelCoveredBy) != ""
}
