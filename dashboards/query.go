package dashboards

import (
	"fmt"
	"strings"
)

// series selects a metric within the dashboard's variables.
func series(metric string, matchers ...string) string {
	return metric + "{" + strings.Join(append([]string{`job=~"$job"`, `cluster=~"$cluster"`}, matchers...), ", ") + "}"
}

// once takes each value from one replica, since all report the same objects.
// The labels must be all that tell the metric's series apart.
func once(labels, expr string) string { return across("max", labels, expr) }

func across(aggregation, labels, expr string) string {
	return fmt.Sprintf("%s by (%s) (%s)", aggregation, strings.TrimSuffix("cluster, "+labels, ", "), expr)
}

func sum(expr string) string { return "sum(" + expr + ")" }

func sumBy(labels, expr string) string { return "sum by (" + labels + ") (" + expr + ")" }

// blind is 1 for each check that no replica can run, and 0 for the others.
var blind = across("min", "check", series("fleetdrift_check_state", `state="blind"`))

func findings(matchers ...string) string {
	return once("check, reason, severity", series("fleetdrift_findings", matchers...))
}
