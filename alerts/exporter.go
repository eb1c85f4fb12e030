package alerts

import (
	"fmt"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

const readLog = "oc -n {{ $labels.namespace }} logs deploy/fleetdrift --tail=50"

// lasting declares an alert that is not on single findings. Its threshold is its "for".
func lasting(name string, after time.Duration, summary string, build func(*Settings) condition) *Alert {
	alert := &Alert{Name: name, Severity: check.Warning, Summary: summary, After: after, group: groupExporter}
	alert.conditions = func(s *Settings) []condition {
		c := build(s)
		c.pendingFor = s.threshold(alert, nil)
		return []condition{c}
	}
	return alert
}

func exporterAlerts() []*Alert {
	return []*Alert{
		lasting(absentName, absentAfter, "No fleetdrift replica is being scraped.", absent),
		lasting("FleetDriftCheckBlind", 15*time.Minute, "A check cannot see its objects on any replica.", func(s *Settings) condition {
			return condition{
				expr:        s.onEveryReplica(`fleetdrift_check_state{state="blind"}`),
				description: "Check {{ $labels.check }} is blind on every replica, so its silence means nothing. First run: " + readLog,
			}
		}),
		lasting("FleetDriftCheckPartial", time.Hour, "A check cannot judge some of its objects on any replica.", func(s *Settings) condition {
			// A replica is blind for a moment whenever it starts, which must not start the hour again.
			return condition{
				expr: fmt.Sprintf("(\n%s\n)\nand\nmax without (instance, pod, state) (max_over_time(%s[%s])) == 1",
					s.onEveryReplica(`fleetdrift_check_state{state=~"partial|blind"}`), `fleetdrift_check_state{state="partial"}`, s.longestSilence()),
				description: "Check {{ $labels.check }} cannot judge some of its objects, so a fault in them would raise no alert. First run: " + readLog,
			}
		}),
		lasting("FleetDriftKindForbidden", time.Hour, "fleetdrift may not read a kind that its checks use.", func(s *Settings) condition {
			return condition{
				expr: s.onEveryReplica(`fleetdrift_kind_state{state="forbidden"}`),
				description: "The API server refuses to let fleetdrift read {{ $labels.resource }}, so checks that need it are blind or partial. " +
					`First run: oc auth can-i {{ if eq $labels.resource "configmaps" }}get{{ else }}watch{{ end }} ` +
					"{{ $labels.resource }} -A --as=system:serviceaccount:{{ $labels.namespace }}:fleetdrift",
			}
		}),
		lasting("FleetDriftKindStale", time.Hour, "fleetdrift cannot read a kind that its checks use.", func(s *Settings) condition {
			return condition{
				expr:        s.onEveryReplica(`fleetdrift_kind_state{state="stale"}`),
				description: "No replica can read {{ $labels.resource }}, so checks that need it are blind or partial. First run: oc get {{ $labels.resource }} -A | head",
			}
		}),
		lasting("FleetDriftFindingsDropped", 15*time.Minute, "The series caps hide findings that would alert.", func(s *Settings) condition {
			return condition{
				expr: s.latest("max", "fleetdrift_subjects_dropped") + " > 0",
				description: "{{ $value }} objects fail check {{ $labels.check }} but have no series, so no alert names them. " +
					"First run: fleetdrift check",
			}
		}),
		lasting("FleetDriftChecksReloadFailed", 10*time.Minute, "fleetdrift refuses the present files of users' checks.", func(s *Settings) condition {
			return condition{
				expr:        s.latest("min", "fleetdrift_checks_last_reload_successful") + " == 0",
				description: "A file of --checks is bad. The earlier checks still run, but the next restart will fail. First run: " + readLog,
			}
		}),
	}
}

// onEveryReplica holds while every replica is in one of the selected states.
//
// Replicas that crash-loop are scraped now and then, with gaps that outlast the
// lookback but are too short for the alert on an absent exporter. So while no
// replica reports at all, the last states that they gave still count.
func (s *Settings) onEveryReplica(states string) string {
	return onEveryReplicaOr(states, s.patience(), lastOnEveryReplica(states, s.longestSilence()))
}

// onEveryReplicaOr gives another expression's result while no replica has reported within the window.
func onEveryReplicaOr(states string, window Duration, whileSilent string) string {
	return fmt.Sprintf("%s\nor\n%s\nunless ignoring (check, resource)\ngroup without (instance, pod, version, revision, goversion) (%s)",
		lastOnEveryReplica(states, window), whileSilent, lastWithin("fleetdrift_build_info", window))
}

func lastOnEveryReplica(states string, window fmt.Stringer) string {
	return acrossReplicas("min", fmt.Sprintf("max without (state) (%s)", lastWithin(states, window))) + " == 1"
}

// longestSilence is a gap between scrapes after which the alert on an absent exporter is sure to fire.
func (s *Settings) longestSilence() span { return s.absentAfter().plus(2 * s.patience()) }

// absenceMemory is how long the rules remember an exporter that is no longer scraped.
func (s *Settings) absenceMemory() span { return s.absentAfter().plus(minutes(6 * 60)) }

func (s *Settings) absentAfter() span {
	if s.blank {
		return span{blank: blankAbsence}
	}
	return span{length: s.threshold(&Alert{Name: absentName, After: absentAfter}, nil)}
}

const (
	absentName  = "FleetDriftExporterAbsent"
	absentAfter = 10 * time.Minute
)

// absent has two halves. absent() cannot tell which cluster of several went
// quiet, and "seen earlier but not now" misses an exporter that never came up.
func absent(s *Settings) condition {
	return condition{
		expr: fmt.Sprintf(`group by (cluster) (last_over_time(fleetdrift_build_info[%[1]s]))
unless
group by (cluster) (last_over_time(fleetdrift_build_info[%[2]s]))
or
absent_over_time(fleetdrift_build_info[%[1]s])`, s.absenceMemory(), s.patience()),
		labels:      map[string]string{"namespace": s.Namespace},
		description: "Prometheus gets no metrics from fleetdrift, so nothing is checked. First run: oc -n " + literal(s.Namespace) + " get pods,servicemonitors",
	}
}
