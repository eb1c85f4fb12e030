package collectors

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// WithOwn adds users' checks and rows to a suite, which it does not change.
func WithOwn(suite check.Suite, own []*check.Collector, rows []*check.Row) check.Suite {
	suite.Collectors = slices.Concat(suite.Collectors, own)
	var ids, kinds []string
	for _, c := range (check.Suite{Collectors: own}).Checks() {
		ids = append(ids, c.ID)
	}
	suite.Causes = append(slices.Clip(suite.Causes), explainedByOutage(check.AnyOf(ids...)))
	if len(rows) == 0 {
		return suite
	}
	for i, c := range suite.Collectors {
		if c.WithRows != nil {
			suite.Collectors[i] = c.WithRows(rows)
		}
	}
	for _, row := range rows {
		kinds = append(kinds, row.Label())
	}
	suite.Causes = append(suite.Causes, explainedByOutage(stuck.On(kinds...)))
	return suite
}

func explainedByOutage(findings check.Selector) check.Cause {
	return check.Cause{Of: clusterAway, Join: check.SameCluster, Explains: findings, Why: "Little can be mended on a cluster until it is back."}
}
