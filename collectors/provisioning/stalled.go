package provisioning

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// stallLimits are how long each stage may stand still.
type stallLimits struct {
	preparation, hardware, installation, upgrade, eusUpgrade, configuration, deletion time.Duration
}

// defaultLimits are the controller's own timeouts, where it has one.
var defaultLimits = stallLimits{
	preparation:   30 * time.Minute,
	hardware:      90 * time.Minute,
	installation:  90 * time.Minute,
	upgrade:       4 * time.Hour,
	eusUpgrade:    8 * time.Hour,
	configuration: 30 * time.Minute,
	deletion:      time.Hour,
}

func (l *stallLimits) settings() []check.Setting {
	setting := func(stage string, limit *time.Duration) check.Setting {
		return check.DurationSetting("stall-limit."+stage, "How long a ProvisioningRequest may stand still in this stage, unless it or its template sets a timeout.", limit)
	}
	return []check.Setting{
		setting("preparation", &l.preparation), setting("hardware", &l.hardware), setting("installation", &l.installation),
		setting("upgrade", &l.upgrade), setting("eus-upgrade", &l.eusUpgrade),
		setting("configuration", &l.configuration), setting("deletion", &l.deletion),
	}
}

// stalledAge gives a live controller the time to turn a stall into a failure.
const stalledAge = 30 * time.Minute

var stalledReasons = func() reasonsByStage {
	reasons := stageReasons(stalledAge, "The request has stood still in this stage past its limit. The age is the time overdue.",
		stagePreparation, stageHardware, stageInstallation, stageUpgrade, stageConfiguration, stageDeletion)
	reasons.of(stagePreparation).Next = "No step has failed. Look for a repeating error in the operator's log, or for a blocked drain if the details mention a scale-in."
	return reasons
}()

func stalled(limits *stallLimits) *check.Check {
	return &check.Check{
		ID:        "provisioning_request_stalled",
		Help:      "A ProvisioningRequest has neither advanced nor failed within its stage's limit.",
		Subjects:  requestInputs(),
		Optional:  templateInputs,
		ByCluster: true,
		Reasons:   stalledReasons,
		Alerts:    perRequestAlert("FleetDriftProvisioningRequestStalled", "A ProvisioningRequest has stopped advancing.", showConditions),
		Run: eachRequest(func(pass *check.Pass, r *request) {
			waitingIn, start := r.wait()
			if start.Garbled {
				pass.Unjudged(&r.Object, r.Title()+" has a timestamp that does not parse")
			}
			if start.IsZero() {
				return
			}
			own := r.timeoutOf(waitingIn, pass.Snapshot)
			if own.doubt != "" {
				pass.Unjudged(&r.Object, own.doubt)
			}
			limit, origin := own.limit, ", which the request or its template sets"
			if limit == 0 {
				limit, origin = limits.of(waitingIn, r), " that applies where no timeout of its own is known"
			}
			if due := start.Plus(limit); !own.awaited && !due.IsZero() && pass.Now.After(due.Time) {
				pass.Report(r.finding(stalledReasons.of(waitingIn), due, check.Messagef(
					"%s since %s, past the limit of %s%s.", r.describeWait(), start.Format(time.RFC3339), check.FormatDuration(limit), origin)))
			}
		}),
	}
}

// wait returns where the request is waiting and since when. The time is
// unknown if it is not waiting, or if another finding explains the wait.
func (r *request) wait() (stage, object.Time) {
	p := &r.progress
	switch {
	case r.Deleting():
		return stageDeletion, r.Deleted.Time
	case !r.active() || failure(p.front) || p.informWait || r.completionUnreported():
		return p.stage, object.Time{}
	case p.stage == stageConfiguration && p.front.Reason == "ClusterNotReady" && r.Status.Extensions.Cluster.ZTPStatus != "ZTP Done":
		// While a new cluster fails to join, every pass rewrites updateTime.
		return p.stage, p.transitioned
	default:
		return p.stage, r.waitingSince()
	}
}

// waitingSince avoids updateTime where it can, because 4.21 rewrites that on every pass once the hardware is provisioned.
func (r *request) waitingSince() object.Time {
	var clock object.Time
	switch details := &r.Status.Extensions.Cluster; r.progress.stage {
	case stageInstallation:
		clock = details.InstallStarted
	case stageConfiguration:
		clock = details.NonCompliantSince
	case stageUpgrade:
		clock = details.Upgrade.Started
	default:
	}
	// A retry keeps a condition's old time, so after an edit only the edit or a clock can date the wait.
	undatedRetry := r.Generation > 1 && r.edited.IsZero()
	if r.progress.hardware.Status != object.True || clock.IsZero() && (r.progress.stage == stageConfiguration || undatedRetry) {
		return r.moved()
	}
	return object.LatestKnown(r.progress.transitioned, clock, r.edited)
}

func (r *request) describeWait() string {
	switch {
	case r.Deleting():
		return "The request has been deleting"
	case r.progress.front.Present():
		return "The phase is " + r.phase() + " and has waited at " + r.progress.front.String()
	default:
		return "The phase is " + r.phase() + " and has waited between two steps"
	}
}

func (l *stallLimits) of(s stage, r *request) time.Duration {
	switch s {
	case stageHardware:
		return l.hardware
	case stageInstallation:
		return l.installation
	case stageUpgrade:
		if r.Status.Extensions.Cluster.Upgrade.IntermediateVersion != "" {
			return l.eusUpgrade
		}
		return l.upgrade
	case stageConfiguration:
		return l.configuration
	case stageDeletion:
		return l.deletion
	default:
		return l.preparation
	}
}
