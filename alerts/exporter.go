package alerts

import (
	"fmt"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

const readLog = "oc -n {{ $labels.namespace }} logs deploy/fleetdrift --tail=50"

// lasting declares an alert on fleetdrift itself, whose threshold is its "for".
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
		absentAlert(),
		lasting("FleetDriftCheckBlind", 15*time.Minute, "A check cannot see its objects on any replica.", func(s *Settings) condition {
			return condition{
				expr:        s.onEveryReplica(`fleetdrift_check_state{state="blind"}`),
				description: "Check {{ $labels.check }} is blind on every replica, so its silence means nothing. First run: " + readLog,
			}
		}),
		lasting("FleetDriftKindForbidden", time.Hour, "fleetdrift may not read a kind that its checks use.", func(s *Settings) condition {
			return condition{
				expr: s.onEveryReplica(`fleetdrift_kind_state{state="forbidden"}`),
				description: "The API server refuses to list or watch {{ $labels.resource }}, so checks that need it are blind or partial. " +
					"First run: oc auth can-i watch {{ $labels.resource }} -A --as=system:serviceaccount:{{ $labels.namespace }}:fleetdrift",
			}
		}),
		lasting("FleetDriftKindStale", time.Hour, "fleetdrift cannot read a kind that its checks use.", func(s *Settings) condition {
			return condition{
				expr:        s.onEveryReplica(`fleetdrift_kind_state{state="stale"}`),
				description: "No replica can read {{ $labels.resource }}, so checks that need it are blind or partial. First run: oc get {{ $labels.resource }} -A",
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

func (s *Settings) onEveryReplica(state string) string {
	return "min without (instance, pod, state) (" + s.lastSample(state) + ") == 1"
}

func absentAlert() *Alert {
	var alert *Alert
	alert = lasting("FleetDriftExporterAbsent", 10*time.Minute, "No fleetdrift replica is being scraped.", func(s *Settings) condition {
		return absent(s, s.threshold(alert, nil)+minutes(6*60))
	})
	return alert
}

// absent has two halves. absent() cannot tell which cluster of several went
// quiet, and "seen earlier but not now" misses an exporter that never came up.
func absent(s *Settings, memory Duration) condition {
	return condition{
		expr: fmt.Sprintf(`group by (cluster) (last_over_time(fleetdrift_build_info[%[1]s]))
unless
group by (cluster) (last_over_time(fleetdrift_build_info[%[2]s]))
or
absent_over_time(fleetdrift_build_info[%[1]s])`, memory, s.Lookback),
		labels:      map[string]string{"namespace": s.Namespace},
		description: "Prometheus gets no metrics from fleetdrift, so nothing is checked. First run: oc -n " + literal(s.Namespace) + " get pods,servicemonitors",
	}
}
