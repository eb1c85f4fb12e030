package dashboards

// resources are what capacity is counted in, by the suffix of their gauges.
var resources = []struct{ suffix, title, unit string }{
	{"clusters", "Clusters", unitCount},
	{"cpu_cores", "CPU cores", unitCount},
	{"memory_bytes", "Memory", unitBytes},
}

func placementCapacity() board {
	const inNamespace = `object_namespace=~"$object_namespace"`
	b := board{
		uid: "fleetdrift-placement", title: "Placement capacity", from: "now-24h",
		description: "What placements select, exclude and have spare. CPU and memory are what is allocatable, not what is free.",
		variables:   []variable{{"object_namespace", series("fleetdrift_placement_clusters"), ".*"}},
	}
	for _, r := range resources {
		b.panels = append(b.panels, panel{
			visual: graph, width: 8, title: r.title + " of the fleet", unit: r.unit, legend: "{{state}}",
			description: "Each cluster counts once: excluded by any placement, else selected by any, else spare, else unwanted.",
			expr:        sumBy("state", once("state", series("fleetdrift_fleet_"+r.suffix))),
		})
	}
	for _, r := range resources {
		b.panels = append(b.panels, panel{
			visual: list, width: 8, title: r.title + " by placement", unit: r.unit, legend: r.title,
			description: "Selected, excluded by a taint, or spare. Placements overlap, so these do not add up to the fleet.",
			expr:        once("object_namespace, name, state", series("fleetdrift_placement_"+r.suffix, inNamespace)) + " > 0",
		})
	}
	b.panels = append(b.panels,
		panel{
			visual: list, width: 16, title: "Who is left out", unit: unitDuration, legend: "Barred for",
			description: "Up to 10 clusters for each placement and reason. `fleetdrift explain placement` lists all.",
			expr:        once("object_namespace, name, target_cluster, taint, reason", series("fleetdrift_placement_cluster_unselected_seconds", inNamespace)),
		},
		panel{
			visual: list, width: 8, title: "Excluded clusters by taint", unit: unitCount, legend: "Clusters",
			description: "Exact counts, each cluster once.", expr: sumBy("taint", once("taint", series("fleetdrift_fleet_excluded_clusters"))),
		},
		panel{
			visual: list, width: 9, title: "Clusters with their mirrors", unit: unitCount, legend: "Clusters",
			description: "By image registry.", expr: once("object_namespace, name", series("fleetdrift_image_registry_clusters_covered", inNamespace)),
		},
		panel{
			visual: list, width: 11, title: "Clusters without their mirrors", unit: unitCount, legend: "Clusters",
			description: "By image registry and reason.",
			expr:        once("object_namespace, name, reason", series("fleetdrift_image_registry_clusters_uncovered", inNamespace)) + " > 0",
		},
		panel{
			visual: number, width: 4, title: "Unjudged placements", unit: unitCount, colours: zeroIsGood("orange"),
			description: "Placements that are missing from these lists, as when they select by AddOnPlacementScores.",
			expr:        sum(once("", series("fleetdrift_placements_unjudged"))),
		},
	)
	return b
}
