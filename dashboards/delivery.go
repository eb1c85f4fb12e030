package dashboards

func delivery() board {
	b := board{
		uid: "fleetdrift-delivery", title: "Delivery", from: "now-24h",
		description: "For each add-on and policy, the clusters that are to have it, and whether it has reached them.",
	}
	for _, sort := range []struct{ title, gauge, labels, reached string }{
		{"Add-ons", "fleetdrift_addon_clusters", "name", "The add-on is there, and does not say that it is unavailable."},
		{"Policies", "fleetdrift_policy_clusters", "object_namespace, name", "The cluster has given a verdict on the current version, compliant or not."},
	} {
		clusters := func(matchers ...string) string { return once(sort.labels+", state", series(sort.gauge, matchers...)) }
		column := func(state, description string, matchers ...string) panel {
			return panel{
				visual: list, width: 6, title: sort.title + ": clusters " + state, unit: unitCount, legend: "Clusters",
				description: description, expr: sumBy(sort.labels, clusters(matchers...)),
			}
		}
		b.panels = append(b.panels,
			column("wanted", "The accepted clusters that are to have it. Each is also in one of the three lists beside this one."),
			column("reached", sort.reached, `state="reached"`),
			column("offline", "The cluster is not available, so what it last said proves nothing.", `state="offline"`),
			column("lagging", "The cluster is available, but has not been reached.", `state="lagging"`),
			panel{
				visual: graph, width: 24, title: sort.title + " on their way", unit: unitCount, legend: "{{state}}",
				description: "Each cluster counts once for each that it is to have.", expr: sumBy("state", clusters()),
			})
	}
	return b
}
