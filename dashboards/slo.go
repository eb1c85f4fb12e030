package dashboards

import (
	"fmt"
	"strings"
	"time"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"github.com/fleetdrift/fleetdrift/alerts"
)

func sloReview(settings *alerts.Settings) board {
	slo := settings.SLO
	over := " It is over as much of the last " + slo.Window.String() + " as has data, whatever the time range."
	counted := " The exporter counts the installs of the last " + slo.Window.String() + ", whatever the time range and the retention."
	coverage, window := "min("+once("", series(alerts.WindowCoverage))+")", time.Duration(slo.Window).Seconds()
	judged, failing := once("check", series(alerts.JudgedInWindow)), once("check", series(alerts.FailingInWindow))
	installs, misses := installsBy("", alerts.DecidedOutcomes), installsBy("", alerts.MissedOutcomes)
	// Without any miss there is no series of them.
	misses = "(" + misses + " or 0 * " + installs + ")"
	budgetLeft := func(bad, all string, target float64) string {
		return fmt.Sprintf("1 - %s / %s / %.6g", sum(bad), sum(all), 1-target)
	}
	finished := sumBy("template, within", once("method, template, within", series("fleetdrift_installs_finished")))

	return board{
		uid: "fleetdrift-slo", title: "SLO review", from: "now-7d",
		description: "Attainment and error budgets of the consistency and provisioning objectives.",
		panels: []panel{
			{
				visual: number, width: 4, title: "Consistency", unit: unitRatio, colours: goodFrom(slo.Consistency.Target),
				description: fmt.Sprintf("Share of judged object-time with no warning or critical finding; the target is %.6g%%.", 100*slo.Consistency.Target) + over,
				expr:        "1 - " + sum(failing) + " / " + sum(judged),
			},
			{
				visual: number, width: 4, title: "Measured over", unit: unitDuration,
				colours:     []dashboard.Threshold{from(0, "orange"), from(0.9*window, "green")},
				description: "The time that the consistency figure really covers, out of " + slo.Window.String() + ". It is never more than Prometheus retains.",
				expr:        fmt.Sprintf("%s * %.0f", coverage, window),
			},
			{
				visual: number, width: 4, title: "Consistency budget left", unit: unitRatio, colours: goodFrom(0),
				description: "Negative once the objective is missed." + over, expr: budgetLeft(failing, judged, slo.Consistency.Target),
			},
			{
				visual: number, width: 4, title: "Installs on time", unit: unitRatio, colours: goodFrom(slo.Provisioning.Target),
				description: fmt.Sprintf("Share of installs that finished within %s; the target is %.6g%%.", slo.Provisioning.Within, 100*slo.Provisioning.Target) + counted,
				expr:        "1 - " + sum(misses) + " / " + sum(installs),
			},
			{
				visual: number, width: 4, title: "Install budget left", unit: unitRatio, colours: goodFrom(0),
				description: "Negative once the objective is missed." + counted, expr: budgetLeft(misses, installs, slo.Provisioning.Target),
			},
			{
				visual: number, width: 4, title: "Window with data", unit: unitRatio, colours: goodFrom(0.9),
				description: "How much of the " + slo.Window.String() + " the consistency figures rest on, for the cluster with the least. Short retention and blind time lower it.",
				expr:        coverage,
			},
			{
				visual: graph, width: 14, title: "Burn rate by check", unit: unitCount, legend: "{{cluster}} {{check}}",
				description: "Over one hour. At 1, the budget lasts exactly the window.",
				expr:        fmt.Sprintf("%s / %.6g > 0", once("check", series(alerts.Inconsistency(alerts.Duration(time.Hour)))), 1-slo.Consistency.Target),
			},
			{
				visual: list, width: 10, title: "Consistency by check", unit: unitRatio, legend: "Attainment", ascending: true,
				description: "Worst first." + over, expr: "1 - " + sumBy("check", failing) + " / " + sumBy("check", judged),
			},
			attainmentBy("method and release", "method, release"),
			attainmentBy("template", "template, template_version"),
			{
				visual: list, width: 8, title: "Installs by outcome", unit: unitCount, legend: "Installs",
				description: "Those that are running or held do not count yet.", expr: sumBy("outcome", installsBy("outcome")),
			},
			{
				visual: list, width: 6, title: "Installs that finished within", unit: unitCount, legend: "Installs", ascending: true,
				description: "How many installs took no more than so many seconds.", expr: sumBy("within", finished),
			},
			{
				visual: list, width: 6, title: "Median install duration", unit: unitSeconds, legend: "Median",
				description: "By template, estimated from the steps beside it.",
				expr:        `histogram_quantile(0.5, sum by (template, le) (label_replace(` + finished + `, "le", "$1", "within", "(.*)")))`,
			},
			{
				visual: list, width: 12, title: "Installs that missed", unit: unitDuration, legend: "Began this long ago", ascending: true,
				description: "The newest 500, each with the reason of the last finding that was seen on it.",
				expr:        "time() - " + once("object_namespace, name, method, release, template, outcome, cause", series("fleetdrift_install_missed_start_timestamp_seconds")),
			},
			{
				visual: graph, width: 18, title: "Requests by phase", unit: unitCount, legend: "{{phase}}",
				description: "All ProvisioningRequests.", expr: sumBy("phase", once("template, template_version, phase", series("fleetdrift_provisioning_requests"))),
			},
			{
				visual: list, width: 6, title: "Requests that failed before an install", unit: unitCount, legend: "Requests",
				description: "These never had a ClusterDeployment, so they are in no other figure.",
				expr:        sumBy("template, template_version", once("template, template_version", series("fleetdrift_requests_failed_before_install"))),
			},
		},
	}
}

// installsBy adds up within each replica first, since one that has restarted may give an install another outcome.
func installsBy(labels string, matchers ...string) string {
	return once(labels, across("sum", strings.TrimSuffix("instance, "+labels, ", "), series("fleetdrift_installs", matchers...)))
}

func attainmentBy(title, labels string) panel {
	decided, missed := sumBy(labels, installsBy(labels, alerts.DecidedOutcomes)), sumBy(labels, installsBy(labels, alerts.MissedOutcomes))
	return panel{
		visual: list, width: 8, title: "Installs on time by " + title, unit: unitRatio, legend: "Attainment", ascending: true,
		description: "An install that failed, or is unfinished past the target, is a miss.",
		expr:        fmt.Sprintf("1 - (%s or 0 * %s) / %[2]s", missed, decided),
	}
}
