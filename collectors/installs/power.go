package installs

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The two conditions on a deployment's power. The first is also a value of spec.powerState.
const (
	hibernating = "Hibernating"
	ready       = "Ready"
)

var (
	notHibernating = newReason("NotHibernating", usual, "A cluster was asked to hibernate, and has not.",
		"Check the cloud's credentials, and look at the machines that the message names.")
	notResuming = newReason("NotResuming", usual, "A cluster was asked to resume, and has not.",
		"Check the cloud's credentials and quota, and look for pending certificate requests on the cluster.")
	hibernationUnsupported = &check.Reason{
		Name: "HibernationUnsupported", Severity: check.Info,
		Meaning: "A cluster was asked to hibernate, but its platform cannot.",
		Next:    "Set spec.powerState back to Running. Hive cannot stop bare metal.",
	}
)

var powerStateStuck = check.Check{
	ID:       "cluster_power_state_stuck",
	Help:     "A cluster is not in the power state that its ClusterDeployment asks for.",
	Subjects: []*snapshot.Input{kinds.ClusterDeployments.Input},
	Reasons:  []*check.Reason{notHibernating, notResuming, hibernationUnsupported},
	Alerts: perReason("FleetDriftClusterPowerStateStuck", "A cluster does not hibernate or resume as it was asked to.",
		"oc -n {{ $labels.object_namespace }} describe clusterdeployment {{ $labels.name }}"),
}

func judgePowerStates(pass *check.Pass, h *hub) {
	h.eachActive(pass, func(in *install) {
		reason, start := in.wrongPowerState()
		if reason == nil {
			return
		}
		v := verdict{reason: reason, through: linkIf(start.IsZero(), hive), message: func() string {
			return "The power state that is asked for is " + cmp.Or(in.Spec.PowerState, "Running") + ". " + says(&in.Object, in.Conditions(), hibernating, ready)
		}}
		if !start.IsZero() {
			v = h.after(start, h.limits.power, v)
		}
		h.report(pass, in.subject(), v)
	})
}

// wrongPowerState also returns when Hive began to change the state, if it has.
func (in *install) wrongPowerState() (_ *check.Reason, start object.Time) {
	conditions := in.Conditions()
	asleep, running := conditions.Get(hibernating), conditions.Get(ready)
	if !in.Spec.Installed || in.PowerPaused || !asleep.Present() || !running.Present() {
		return nil, start
	}
	if in.Spec.PowerState == hibernating {
		if running.Reason == "StoppingOrHibernating" {
			start = conditions.Probed(ready)
		}
		switch {
		case asleep.Status == object.True || asleep.Reason == "SyncSetsNotApplied":
			return nil, start
		case asleep.Reason == "Unsupported":
			return hibernationUnsupported, start
		default:
			return notHibernating, start
		}
	}
	switch resumed := conditions.Probed(hibernating); {
	case asleep.Status == object.True:
		return notResuming, start
	// If it became unready after it resumed, that is an upgrade or an outage.
	case asleep.Reason == "ResumingOrRunning" && running.Status == object.False && !running.Changed.IsZero() && running.Changed.Before(resumed.Time):
		return notResuming, resumed
	default:
		return nil, start
	}
}
