package dashboards

import (
	"fmt"
	"time"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"github.com/fleetdrift/fleetdrift/alerts"
)

func sloReview(settings *alerts.Settings) board {
	slo := settings.SLO
	over := " It is over as much of the last " + slo.Window.String() + " as has data, whatever the time range."
	coverage, window := "min("+once("", series(alerts.WindowCoverage))+")", time.Duration(slo.Window).Seconds()
	judged, failing := once("check", series(alerts.JudgedInWindow)), once("check", series(alerts.FailingInWindow))
	installs, misses := once("template", series(alerts.InstallsInWindow)), once("template", series(alerts.MissesInWindow))
	budgetLeft := func(bad, all string, target float64) string {
		return fmt.Sprintf("1 - %s / %s / %.6g", sum(bad), sum(all), 1-target)
	}
	durations := once("name, template", "min_over_time("+series("fleetdrift_provisioning_request_install_duration_seconds")+"[$__range])")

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
				description: fmt.Sprintf("Share of installs that finished within %s; the target is %.6g%%.", slo.Provisioning.Within, 100*slo.Provisioning.Target) + over,
				expr:        "1 - " + sum(misses) + " / " + sum(installs),
			},
			{
				visual: number, width: 4, title: "Install budget left", unit: unitRatio, colours: goodFrom(0),
				description: "Negative once the objective is missed." + over, expr: budgetLeft(misses, installs, slo.Provisioning.Target),
			},
			{
				visual: number, width: 4, title: "Window with data", unit: unitRatio, colours: goodFrom(0.9),
				description: "How much of the " + slo.Window.String() + " the other figures rest on, for the cluster with the least. Short retention and blind time lower it.",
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
			{
				visual: list, width: 6, title: "Installs on time by template", unit: unitRatio, legend: "Attainment", ascending: true,
				description: "An install that failed, or is unfinished past the target, is a miss." + over,
				expr:        "1 - " + sumBy("template", misses) + " / " + sumBy("template", installs),
			},
			{
				visual: list, width: 6, title: "Installs by template", unit: unitCount, legend: "Installs",
				description: "How many installs each share rests on." + over, expr: sumBy("template", installs),
			},
			{
				visual: list, width: 6, title: "Median install duration", unit: unitSeconds, legend: "Median",
				description: "Of the finished installs that had series during the time range.", expr: "quantile by (template) (0.5, " + durations + ")",
			},
			{
				visual: list, width: 6, title: "Longest install duration", unit: unitSeconds, legend: "Longest",
				description: "Of the finished installs that had series during the time range.", expr: "max by (template) (" + durations + ")",
			},
			{
				visual: graph, width: 18, title: "Requests by phase", unit: unitCount, legend: "{{phase}}",
				description: "All ProvisioningRequests.", expr: sumBy("phase", once("template, template_version, phase", series("fleetdrift_provisioning_requests"))),
			},
			{
				visual: number, width: 6, title: "Requests left out", unit: unitCount, colours: zeroIsGood("orange"),
				description: "The oldest recent or unfulfilled requests, beyond the 500 that have series. One that never had any is in no install figure.",
				expr:        sum(once("", series("fleetdrift_provisioning_requests_dropped"))),
			},
		},
	}
}
