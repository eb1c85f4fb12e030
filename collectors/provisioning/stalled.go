package provisioning

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Limits are how long each stage may stand still. A template can override the
// controller's timeouts without the request showing it, so they are settings.
type Limits struct {
	Preparation, Hardware, Installation, Upgrade, EUSUpgrade, Configuration, Deletion time.Duration
}

// DefaultLimits are the controller's own timeouts, where it has one.
var DefaultLimits = Limits{
	Preparation:   30 * time.Minute,
	Hardware:      90 * time.Minute,
	Installation:  90 * time.Minute,
	Upgrade:       4 * time.Hour,
	EUSUpgrade:    8 * time.Hour,
	Configuration: 30 * time.Minute,
	Deletion:      time.Hour,
}

// stalledAge gives a live controller the time to turn a stall into a failure.
const stalledAge = 30 * time.Minute

var stalledReasons = stageReasons(stalledAge, "The request has stood still in this stage past its limit. The age is the time overdue.",
	stagePreparation, stageHardware, stageInstallation, stageUpgrade, stageConfiguration, stageDeletion)

func stalled(limits Limits) *check.Check {
	return &check.Check{
		ID:       "provisioning_request_stalled",
		Help:     "A ProvisioningRequest has neither advanced nor failed within its stage's limit.",
		Subjects: requestInputs(),
		Labels:   []string{check.LabelTargetCluster},
		Reasons:  stalledReasons,
		Alerts:   perRequestAlert("FleetDriftProvisioningRequestStalled", "A ProvisioningRequest has stopped advancing."),
		Run: eachRequest(func(pass *check.Pass, r *request) {
			waitingIn, start := r.wait()
			if start.Garbled {
				pass.Undecided(&r.Object, r.Title()+" has a timestamp that does not parse")
			}
			limit := limits.of(waitingIn, r)
			if due := start.Plus(limit); !due.IsZero() && pass.Now.After(due.Time) {
				pass.Report(r.finding(stalledReasons.of(waitingIn), due, check.Messagef(
					"%s since %s, past the limit of %s.", r.describeWait(), start.Format(time.RFC3339), check.FormatDuration(limit))))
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
		return stageDeletion, *r.Deleted
	case !r.active() || failure(p.front) || p.informWait || r.completionUnreported():
		return p.stage, object.Time{}
	case p.stage == stageConfiguration && p.front.Reason == "ClusterNotReady" && r.Status.Extensions.Cluster.ZTPStatus != "ZTP Done":
		// While a new cluster fails to join, every pass rewrites updateTime.
		return p.stage, p.transitioned
	default:
		return p.stage, r.moved()
	}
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

func (l Limits) of(s stage, r *request) time.Duration {
	switch s {
	case stageHardware:
		return l.Hardware
	case stageInstallation:
		return l.Installation
	case stageUpgrade:
		if r.Status.Extensions.Cluster.Upgrade.IntermediateVersion != "" {
			return l.EUSUpgrade
		}
		return l.Upgrade
	case stageConfiguration:
		return l.Configuration
	case stageDeletion:
		return l.Deletion
	default:
		return l.Preparation
	}
}
