package alerts

import "fmt"

// These hold the start of an install, so that a window can pick installs by it.
// The label "created" tells apart the requests that have had one name.
const (
	installStarted = "fleetdrift:install_started:start_seconds"
	installDecided = "fleetdrift:install_decided:start_seconds"
	installMissed  = "fleetdrift:install_missed:start_seconds"
)

// installRecords count an install once it has finished, failed or run out of
// time. One that ever missed stays a miss, and one that is deleted still counts.
// Scaling a cluster resets the start, so only a request's first start is an install.
func installRecords(s *Settings) []Rule {
	perRequest := func(metric string) string {
		return "max without (instance, pod, state, template_version, target_cluster) (fleetdrift_provisioning_request_" + metric + ")"
	}
	started, duration := perRequest("install_start_timestamp_seconds"), perRequest("install_duration_seconds")
	within, windowStart := s.SLO.Provisioning.Within.seconds(), "time() - "+s.SLO.Window.seconds()
	first := func(record string) string { return fmt.Sprintf("min_over_time(%s[%s])", record, s.SLO.Window) }
	inWindow := func(starts string) string {
		return fmt.Sprintf("count without (name, created) (%s > %s)", starts, windowStart)
	}
	return []Rule{
		{Record: installStarted, Expr: fmt.Sprintf("%s\n* ignoring (created) group_right ()\ncount_values without () (\"created\", %s > %s)",
			started, perRequest("created_timestamp_seconds"), windowStart)},
		{Record: installMissed, Expr: fmt.Sprintf("%[1]s\nand ignoring (created)\n(\n  %[2]s > %[3]s\n  or\n  %[4]s\n  or\n  %[5]s and %[6]s < time() - %[3]s\n)",
			installStarted, duration, within, perRequest(`install_state{state="failed"}`), perRequest(`install_state{state="running"}`), started)},
		{Record: installDecided, Expr: fmt.Sprintf("%s\nor\n%s and ignoring (created) %s", installMissed, installStarted, duration)},
		{Record: InstallsInWindow, Expr: inWindow(first(installDecided))},
		{Record: MissesInWindow, Expr: fmt.Sprintf("%s\nor\n0 * %s", inWindow("("+first(installMissed)+" == "+first(installDecided)+")"), InstallsInWindow)},
		{Record: ProvisioningAttainment, Expr: fmt.Sprintf("1 - %s / %s", MissesInWindow, InstallsInWindow)},
		{Record: ProvisioningBudget, Expr: budgetLeft(ProvisioningAttainment, s.SLO.Provisioning.Target)},
	}
}
