package alerts

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// The recorded series that dashboards read. Those ending in "window" are over slo.window.
const (
	JudgedObjects  = "fleetdrift:check_objects:judged"
	FailingObjects = "fleetdrift:check_objects_failing:judged"

	JudgedInWindow        = "fleetdrift:check_objects:sum_window"
	FailingInWindow       = "fleetdrift:check_objects_failing:sum_window"
	ConsistencyAttainment = "fleetdrift:consistency:ratio_window"
	ConsistencyBudget     = "fleetdrift:consistency_budget_left:ratio_window"
	WindowCoverage        = "fleetdrift:slo_coverage:ratio_window"

	InstallsInWindow       = "fleetdrift:installs_decided:count_window"
	MissesInWindow         = "fleetdrift:installs_missed:count_window"
	ProvisioningAttainment = "fleetdrift:installs_on_time:ratio_window"
	ProvisioningBudget     = "fleetdrift:installs_budget_left:ratio_window"
)

// Inconsistency names the recorded share of object-time that was failing over a window.
func Inconsistency(window Duration) string {
	return "fleetdrift:inconsistency:ratio_" + window.String()
}

func coverageName(window Duration) string {
	return "fleetdrift:judged_coverage:ratio_" + window.String()
}

const labelWindow = "long_window"

// minCoverage is how much of its long window a burn alert needs data for.
// Without it, an hour of data would pass for three days of burning.
const minCoverage = 0.9

type burnWindow struct {
	long, short, pendingFor Duration
	factor                  float64
}

// limit is the failing share that alerts. The cap keeps it within reach under a low target.
func (w burnWindow) limit(budget float64) float64 { return min(w.factor*budget, (1+budget)/2) }

// The windows of the SRE workbook for a 30-day objective.
var (
	fastBurns = []burnWindow{{minutes(60), minutes(5), minutes(2), 14.4}, {minutes(6 * 60), minutes(30), minutes(15), 6}}
	slowBurns = []burnWindow{{minutes(24 * 60), minutes(2 * 60), minutes(60), 3}, {minutes(72 * 60), minutes(6 * 60), minutes(3 * 60), 1}}
)

func burnAlerts() []*Alert {
	return []*Alert{
		burnAlert("FleetDriftConsistencyBudgetBurnFast", check.Warning, "Failing objects will use up the consistency error budget within days.", fastBurns),
		burnAlert("FleetDriftConsistencyBudgetBurnSlow", check.Info, "Failing objects will use up the consistency error budget within its window.", slowBurns),
	}
}

func burnAlert(name string, severity check.Severity, summary string, windows []burnWindow) *Alert {
	return &Alert{Name: name, Severity: severity, Summary: summary, group: groupBurn, conditions: func(s *Settings) (conditions []condition) {
		for _, w := range windows {
			limit := number(w.limit(1 - s.SLO.Consistency.Target))
			conditions = append(conditions, condition{
				expr: fmt.Sprintf("%s > %s\nand\n%s > %s\nand\n%s >= %s\nand\n%s >= %d",
					Inconsistency(w.long), limit, Inconsistency(w.short), limit,
					coverageName(w.long), number(minCoverage), s.lastSample(JudgedObjects), s.SLO.Consistency.MinObjects),
				pendingFor: w.pendingFor,
				needs:      needsDetails,
				labels:     map[string]string{labelWindow: w.long.String()},
				description: fmt.Sprintf("Over %s, {{ $value | humanizePercentage }} of the objects of check {{ $labels.check }} were failing; "+
					"the objective allows %s%%. First run: fleetdrift check", w.long, number(100*(1-s.SLO.Consistency.Target))),
			})
		}
		return conditions
	}}
}

// burnRecords have no sample while a check is blind, so that time is neither good nor bad.
//
// They leave the generic checks out. Those are not about contradictions, their
// many objects would drown the others, and a stock alert covers some of their findings.
func burnRecords(builtIn []*Alert) []Rule {
	var generic []string
	for _, alert := range builtIn {
		if len(alert.Covers) > 0 && alert.Covers[0].Check.Generic {
			generic = append(generic, alert.Covers[0].Check.ID)
		}
	}
	rules := []Rule{
		{Record: JudgedObjects, Expr: acrossReplicas("max", fmt.Sprintf("fleetdrift_check_objects{check!~%q}", strings.Join(generic, "|"))) + " > 0"},
		{Record: FailingObjects, Expr: acrossReplicas("max", "fleetdrift_check_objects_failing") + "\nand\n" + JudgedObjects},
	}
	recorded := map[Duration]bool{}
	for _, w := range slices.Concat(fastBurns, slowBurns) {
		for _, window := range []Duration{w.short, w.long} {
			if !recorded[window] {
				recorded[window] = true
				rules = append(rules, Rule{
					Record: Inconsistency(window),
					Expr:   fmt.Sprintf("sum_over_time(%[1]s[%[3]s])\n/\nsum_over_time(%[2]s[%[3]s])", FailingObjects, JudgedObjects, window),
				})
			}
		}
		rules = append(rules, Rule{Record: coverageName(w.long), Expr: coverage(JudgedObjects, w.long), needs: needsDetails})
	}
	return rules
}

// coverage samples at a fixed step, so that it does not depend on how often rules run.
func coverage(series string, window Duration) string {
	step := min(window/60, minutes(10))
	return fmt.Sprintf("clamp_max(count_over_time(%s[%s:%s]) / %d, 1)", series, window, step, window/step)
}

// windowInterval is as slow as Prometheus's five minutes of lookback allow, since these rules read a whole window.
const windowInterval = Duration(4 * time.Minute)

func windowRecords(s *Settings) []Rule {
	window := s.SLO.Window
	// The weight keeps a small check that sees from hiding a large one that is blind.
	weight := fmt.Sprintf("avg_over_time(%s[%s])", JudgedObjects, window)
	return append([]Rule{
		{Record: JudgedInWindow, Expr: fmt.Sprintf("sum_over_time(%s[%s])", JudgedObjects, window)},
		{Record: FailingInWindow, Expr: fmt.Sprintf("sum_over_time(%s[%s])", FailingObjects, window)},
		{Record: ConsistencyAttainment, Expr: fmt.Sprintf("1 - sum without (check) (%s) / sum without (check) (%s)", FailingInWindow, JudgedInWindow)},
		{Record: ConsistencyBudget, Expr: budgetLeft(ConsistencyAttainment, s.SLO.Consistency.Target)},
		{Record: WindowCoverage, Expr: fmt.Sprintf("sum without (check) (%s * %s)\n/\nsum without (check) (%[2]s)", coverage(JudgedObjects, window), weight)},
	}, installRecords(s)...)
}

func budgetLeft(attainment string, target float64) string {
	return fmt.Sprintf("1 - (1 - %s) / %s", attainment, number(1-target))
}
