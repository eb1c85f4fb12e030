package dashboards

func machineCapacity() board {
	const shape = "instance_type, zone, spot, authority"
	ofSets := func(suffix, state string) string {
		return once(shape, series("fleetdrift_machine_set_"+suffix, `state="`+state+`"`))
	}
	ready := func(suffix, title, unit string) panel {
		return panel{
			visual: number, width: 5, title: title, unit: unit, expr: sum(ofSets(suffix, "ready")),
			description: "Of the ready replicas of all MachineSets. Machines that belong to no set, such as the control plane, are not included.",
		}
	}
	machines := once(shape+", phase", series("fleetdrift_machines"))
	rollout := once("pool, state", series("fleetdrift_pool_rollout_nodes"))
	return board{
		uid: "fleetdrift-machines", title: "Machine capacity and migration", from: "now-24h",
		description: "Machines by type, zone and authority, nodes by pool, and where Machine API and Cluster API disagree.",
		panels: []panel{
			ready("replicas", "Ready replicas", unitCount),
			ready("cpu_cores", "Ready vCPUs", unitCount),
			ready("memory_bytes", "Ready memory", unitBytes),
			ready("gpus", "Ready GPUs", unitCount),
			{
				visual: number, width: 4, title: "Sets of unknown size", unit: unitCount, colours: zeroIsGood("orange"),
				description: "MachineSets that state no machine size, and are missing from the sums beside this.",
				expr:        sum(once(shape, series("fleetdrift_machine_sets_unsized"))) + " or 0 * " + sum(once(shape, series("fleetdrift_machine_sets"))),
			},
			{
				visual: graph, width: 8, title: "Replicas", unit: unitCount, legend: "{{state}}",
				description: "Of all MachineSets, each counted once, from its authoritative side.",
				expr:        sumBy("state", once(shape+", state", series("fleetdrift_machine_set_replicas"))),
			},
			{
				visual: graph, width: 8, title: "Desired vCPUs by instance type", unit: unitCount, legend: "{{instance_type}}",
				description: "By each set's present template.", expr: sumBy("instance_type", ofSets("cpu_cores", "desired")),
			},
			{
				visual: graph, width: 8, title: "Machines by authority", unit: unitCount, legend: "{{authority}}",
				description: "The progress of the migration to Cluster API.", expr: sumBy("authority", machines),
			},
			{
				visual: graph, width: 12, title: "Rollout progress by pool", unit: unitRatio, legend: "{{cluster}} {{pool}}",
				description: "The share of each config pool's nodes that have its present config.",
				expr:        once("pool", series("fleetdrift_pool_rollout_nodes", `state="updated"`)) + " / " + across("sum", "pool", rollout),
			},
			{
				visual: list, width: 6, title: "Nodes by pool and step", unit: unitCount, legend: "Nodes",
				description: "Waiting, updating, degraded or updated.", expr: sumBy("pool, state", rollout) + " > 0",
			},
			{
				visual: list, width: 6, title: "Nodes by pool and state", unit: unitCount, legend: "Nodes",
				description: "Usable, cordoned or unwell. Nodes that are in no pool are under (none).",
				expr:        sumBy("pool, state", once("pool, state", series("fleetdrift_pool_nodes"))),
			},
			{
				visual: list, width: 12, title: "Machines by type and zone", unit: unitCount, legend: "Machines",
				description: "By each machine's own spec.", expr: sumBy(shape+", phase", machines),
			},
			{
				visual: list, width: 12, title: "Migration and sync findings", unit: unitCount, legend: "Findings",
				description: "Exact counts.", expr: sumBy("check, reason, severity", findings(`check=~"machine_.+"`, `check!="machine_unreconciled"`)) + " > 0",
			},
			{
				visual: list, width: 24, title: "Drifted fields", unit: unitDuration, legend: "Seen for",
				description: "Fields that differ between the two APIs. The exporter's page has both values.",
				expr:        once("kind, name, field, authority, reason", series("fleetdrift_machine_spec_drift_seconds")),
			},
		},
	}
}
