package dashboards

import (
	"fmt"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

func overview(checks []*check.Check) board {
	return board{
		uid: "fleetdrift-overview", title: "On-call overview", from: "now-6h",
		description: "What is wrong now, and which checks cannot see.",
		panels: []panel{
			{
				visual: number, width: 5, title: "Critical findings", unit: unitCount, colours: zeroIsGood("red"),
				description: "Critical findings that stand, however young.", expr: sum(findings(`severity="critical"`)),
			},
			{
				visual: number, width: 5, title: "Warning findings", unit: unitCount, colours: zeroIsGood("orange"),
				description: "Warning findings that stand, however young.", expr: sum(findings(`severity="warning"`)),
			},
			{
				visual: number, width: 5, title: "Blind checks", unit: unitCount, colours: zeroIsGood("red"),
				description: "Checks that no replica can run. While there are any, a count of zero findings means nothing.", expr: sum(blind),
			},
			{
				visual: number, width: 5, title: "Findings without a series", unit: unitCount, colours: zeroIsGood("orange"),
				description: "Findings that the caps leave out of the lists below. They are in the counts, and on the exporter's page.",
				expr:        sum(once("check", series("fleetdrift_findings_dropped"))),
			},
			{
				visual: number, width: 4, title: "Silenced findings", unit: unitCount,
				description: "Findings that an annotation or --ignore silences.", expr: sum(once("check", series("fleetdrift_findings_ignored"))),
			},
			{
				visual: list, width: 24, title: "What is wrong, oldest first", unit: unitDuration, legend: "Age",
				description: "The 200 oldest warning and critical findings. The exporter's page has the message of each.", expr: oldestFindings(checks),
			},
			{
				visual: list, width: 24, title: "Stuck objects by kind", unit: unitCount, legend: "Objects",
				description: "Exact counts of the progress collector's findings. Where a stock alert is named, that one fires instead of fleetdrift's.",
				expr:        once("kind, check, reason, stock_alert", series("fleetdrift_objects_stuck")),
			},
			{
				visual: list, width: 10, title: "Checks that cannot see everything", unit: unitCount, legend: "Replicas",
				description: "Checks that are blind or partial, and on how many replicas. The exporter's page says why.",
				expr:        across("sum", "check, state", series("fleetdrift_check_state", `state=~"blind|partial"`)) + " > 0",
			},
			{
				visual: graph, width: 14, title: "Findings by check", unit: unitCount, legend: "{{check}} ({{severity}})",
				description: "Exact counts, info included.", expr: sumBy("check, severity", findings()) + " > 0",
			},
		},
	}
}

// oldestFindings selects age gauges by the pattern of their names, which takes in users' checks too.
func oldestFindings(checks []*check.Check) string {
	ages := series("", `__name__=~"fleetdrift_.+_seconds"`, `reason!=""`)
	terms := []string{fmt.Sprintf(`label_replace(%s, "check", "$1", "__name__", "fleetdrift_(.+)_seconds") and on (cluster, check, reason) %s > 0`,
		ages, series("fleetdrift_findings", `severity!="info"`))}
	for _, c := range checks {
		for _, reason := range c.Reasons {
			if when := reason.InfoWhen; when != nil {
				terms = append(terms, series(c.Metric(), fmt.Sprintf("reason=%q", reason.Name), fmt.Sprintf("%s=%q", when.Name, when.Value)))
			}
		}
	}
	return "topk(200, " + once("check, reason, kind, object_namespace, name, target_cluster, cluster_set, field", strings.Join(terms, " unless ignoring (check) ")) + ")"
}
