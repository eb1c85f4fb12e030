package dashboards

// exporterHealth is the one dashboard that shows replicas apart.
func exporterHealth() board {
	replica := func(metric string, matchers ...string) string {
		return series(metric, append([]string{`instance=~"$instance"`}, matchers...)...)
	}
	perReplica := func(title, description, unit, expr string) panel {
		return panel{
			visual: graph, width: 8, title: title, description: description, unit: unit,
			legend: "{{cluster}} {{instance}}", expr: once("instance", expr),
		}
	}
	return board{
		uid: "fleetdrift-health", title: "Exporter health", from: "now-6h",
		description: "Whether fleetdrift itself can be believed, and what it costs.",
		variables:   []variable{{"instance", series("fleetdrift_build_info"), ".+"}},
		panels: []panel{
			{
				visual: number, width: 8, title: "Replicas reporting", unit: unitCount,
				description: "The manifests run two on each cluster.", expr: "count(" + once("instance", replica("fleetdrift_build_info")) + ")",
			},
			{
				visual: number, width: 8, title: "Blind checks", unit: unitCount, colours: zeroIsGood("red"),
				description: "Checks that no replica can run.", expr: sum(blind),
			},
			{
				visual: number, width: 8, title: "Replicas refusing users' checks", unit: unitCount, colours: zeroIsGood("red"),
				description: "Replicas whose last reload of --checks failed. No data means that there is no --checks.",
				expr:        sum("1 - " + once("instance", replica("fleetdrift_checks_last_reload_successful"))),
			},
			{
				visual: list, width: 8, title: "Kinds that cannot be read", unit: unitCount, legend: "Replicas",
				description: "Kinds that are forbidden, stale or still syncing.",
				expr:        across("sum", "resource, state", replica("fleetdrift_kind_state", `state=~"forbidden|stale|syncing"`)) + " > 0",
			},
			{
				visual: list, width: 8, title: "Objects by kind", unit: unitCount, legend: "Objects",
				description: "What the exporter holds in memory.", expr: sumBy("resource", once("resource", replica("fleetdrift_kind_objects"))) + " > 0",
			},
			{
				visual: list, width: 8, title: "Versions", unit: unitCount, legend: "Replicas",
				description: "The versions that run.", expr: "count by (version) (" + once("instance, version", replica("fleetdrift_build_info")) + ")",
			},
			perReplica("Age of the stalest kind", "At the time of each scrape. Checks turn blind when it passes --stale-after.", unitSeconds,
				"timestamp("+replica("fleetdrift_kind_fresh_timestamp_seconds")+") - "+replica("fleetdrift_kind_fresh_timestamp_seconds")),
			perReplica("Read errors", "Failed attempts to discover, list or watch.", "ops",
				across("sum", "instance", "rate("+replica("fleetdrift_kind_errors_total")+"[$__rate_interval])")),
			{
				visual: graph, width: 8, title: "Evaluation time", unit: unitSeconds, legend: "{{cluster}} {{collector}}",
				description: "The last pass of each collector, on the replica where it was slowest.",
				expr:        once("collector", replica("fleetdrift_collector_duration_seconds")),
			},
			perReplica("Memory", "Resident memory.", unitBytes, replica("process_resident_memory_bytes")),
			perReplica("CPU", "Share of one core.", unitRatio, "rate("+replica("process_cpu_seconds_total")+"[$__rate_interval])"),
			perReplica("Goroutines", "This should stay flat.", unitCount, replica("go_goroutines")),
		},
	}
}
