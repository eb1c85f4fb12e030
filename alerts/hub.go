package alerts

import (
	"fmt"
	"time"
)

// onHub reads through the holes of ACM's collection, which runs every 5 minutes.
func onHub(selector string) string { return "last_over_time(" + selector + "[15m])" }

// hubRecords only roll up. Alerts on findings belong next to the exporter, where no sample is five minutes old.
func hubRecords() []Rule {
	const findings = "cluster:fleetdrift_findings:sum"
	return []Rule{
		{Record: findings, Expr: "sum by (cluster, severity) (\n  max by (cluster, check, reason, severity) (" + onHub("fleetdrift_findings") + ")\n)"},
		{Record: "cluster:fleetdrift_checks_blind:sum", Expr: "sum by (cluster) (\n  min by (cluster, check) (" + onHub(`fleetdrift_check_state{state="blind"}`) + ")\n)"},
		{Record: "fleet:fleetdrift_findings:sum", Expr: "sum by (severity) (" + findings + ")"},
		{Record: "fleet:fleetdrift_clusters_with_findings:count", Expr: "sum by (severity) (" + findings + " > bool 0)"},
		{Record: "fleet:fleetdrift_clusters_reporting:count", Expr: "count(group by (cluster) (" + onHub("fleetdrift_build_info") + "))"},
	}
}

// notReportingAlert takes a cluster as available if the hub says so, or if it
// sends other metrics: ACM forwards "up" by default, and the condition only
// once it is allowlisted. The policy is placed on OpenShift clusters alone, and
// during a canary on few of them, so the others count only if the hub does not say where it is.
func notReportingAlert() *Alert {
	named := func(series, label string) string {
		return fmt.Sprintf(`label_replace(%s, "cluster", "$1", %q, "(.+)")`, series, label)
	}
	holds := func(selector, label string) string { return named(onHub(selector)+" == 1", label) }
	const isAvailable = `acm_managed_cluster_status_condition{condition="ManagedClusterConditionAvailable", status="true", managed_cluster_name!=""}`
	available := fmt.Sprintf("group by (cluster) (\n  %s\n  or\n  %s\n)", holds(isAvailable, "managed_cluster_name"), onHub(`up{cluster!=""}`))
	copies := onHub(`policy_governance_info{type="propagated", policy="fleetdrift", policy_namespace="fleetdrift-policies"}`)
	alert := lasting("FleetDriftClusterNotReporting", 30*time.Minute, "An available cluster sends no fleetdrift metrics to the hub.", func(s *Settings) condition {
		return condition{
			expr: fmt.Sprintf("(%[1]s\nand on (cluster) %[2]s\nor %[1]s\nunless on () %[3]s)\nunless on (cluster) %[4]s\nunless on (cluster) %[5]s",
				available, named(copies, "cluster_namespace"), copies, onHub("fleetdrift_build_info"),
				holds(`acm_managed_cluster_labels{vendor!="OpenShift", name!=""}`, "name")),
			labels: map[string]string{"namespace": s.Namespace},
			description: "Cluster {{ $labels.cluster }} is available, but the hub gets no fleetdrift metrics from it, so its silence means nothing. " +
				"First run: oc -n {{ $labels.cluster }} get policies",
		}
	})
	alert.group = groupHub
	return alert
}
