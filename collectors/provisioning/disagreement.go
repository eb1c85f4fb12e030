package provisioning

import (
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Each disagreement can appear briefly in a healthy pass: the slowest routine
// retry is 5m, and one worker serves all requests.
const disagreementAge = 15 * time.Minute

var (
	failureNotReported = check.Warn("FailureNotReported", disagreementAge,
		"The first unfinished condition is a failure, yet the phase is pending, progressing or fulfilled.",
		"Read the condition's message; fix or revert the parameters, or restore the template. Never delete the request: that deprovisions its cluster.")
	completionNotReported = check.Warn("CompletionNotReported", disagreementAge,
		"The conditions say that the cluster is installed, yet the phase says that it is still being worked on.",
		"Check that the ManagedCluster is available and has the openshiftVersion label, then look for a repeating error in the operator's log.")
	fulfilledTooEarly = check.Warn("FulfilledTooEarly", disagreementAge,
		"The phase is fulfilled while a condition is still in progress.",
		"Hold work that depends on this cluster until the condition is True.")
	specNotObserved = check.Warn("SpecNotObserved", disagreementAge,
		"The controller has not seen the request, or its latest edit.",
		"Check the operator's pod in oran-o2ims for crashes, a lost lease or a backlog.")
	installStatusStale = check.Warn("InstallStatusStale", disagreementAge,
		"ClusterProvisioned is no longer a copy of the ClusterInstance's Provisioned condition.",
		"Believe the ClusterInstance, and look for a repeating error in the operator's log.")
	installedAfterTimeout = check.Warn("InstalledAfterTimeout", disagreementAge,
		"The request gave up on a timeout, but its cluster then finished installing.",
		"The cluster exists: do not recreate it. Edit spec.description to resume. A longer timeout needs a new version of the template.")
)

var disagreement = &check.Check{
	ID:        "provisioning_request_disagreement",
	Help:      "A ProvisioningRequest's phase, its conditions and its ClusterInstance disagree.",
	Subjects:  requestInputs(),
	Optional:  []*snapshot.Input{kinds.ClusterInstances.Input},
	ByCluster: true,
	Reasons: []*check.Reason{
		failureNotReported, completionNotReported, fulfilledTooEarly,
		specNotObserved, installStatusStale, installedAfterTimeout,
	},
	Alerts: perRequestAlert("FleetDriftProvisioningRequestDisagreement", "A ProvisioningRequest's phase and conditions disagree.", showConditions),
	Run: eachRequest(func(pass *check.Pass, r *request) {
		if !r.Deleting() {
			judgePhase(pass, r)
			judgeObservation(pass, r)
			judgeInstance(pass, r)
		}
	}),
}

func judgePhase(pass *check.Pass, r *request) {
	front := r.progress.front
	switch {
	case failure(front) && (r.active() || r.phase() == phaseFulfilled):
		// Later conditions go from InProgress to Failed without a new transition time.
		var since object.Time
		if r.progress.stage == stagePreparation {
			since = r.moved()
		}
		pass.Report(r.finding(failureNotReported, since, check.Messagef(
			"The phase is %s (%q), but %s: %s", r.phase(), r.details(), front, front.Message)))
	case r.completionUnreported():
		pass.Report(r.finding(completionNotReported, r.moved(), check.Messagef(
			"The phase is %s (%q), but %s.", r.phase(), r.details(), r.progress.installation)))
	case r.phase() == phaseFulfilled && front.Present() && front.Type != configurationApplied:
		pass.Report(r.finding(fulfilledTooEarly, r.moved(), check.Messagef(
			"The phase is fulfilled, but %s: %s", front, front.Message)))
	}
}

func (r *request) completionUnreported() bool {
	p := &r.progress
	if !r.active() || !done(p.installation) || failure(p.front) || p.informWait {
		return false
	}
	nothingLeft := !p.front.Present() && p.configuration.Present() && !strings.HasPrefix(r.details(), "Scale-in")
	return nothingLeft || r.details() == "Cluster installation is in progress"
}

func judgeObservation(pass *check.Pass, r *request) {
	switch observed := r.Status.ObservedGeneration; {
	case observed > 0 && observed < r.Generation:
		pass.Report(r.finding(specNotObserved, object.Time{}, check.Messagef(
			"The spec is at generation %d, but the controller last saw generation %d.", r.Generation, observed)))
	case r.phase() == "":
		pass.Report(r.finding(specNotObserved, r.Created, check.Messagef(
			"The request has neither a phase nor a condition.")))
	}
}

func judgeInstance(pass *check.Pass, r *request) {
	if r.cluster == "" {
		return
	}
	view, key := kinds.ClusterInstances.In(pass.Snapshot), object.Key{Namespace: r.cluster, Name: r.cluster}
	if doubt := view.Doubt(key); doubt != "" && r.phase() != phaseFulfilled {
		pass.Unjudged(&r.Object, doubt, installStatusStale, installedAfterTimeout)
	}
	found := view.Get(key)
	if found == nil || found.Request(r.Kind.Group) != r.Name || !found.Provisioned().Present() {
		return
	}
	original, copied := found.Provisioned(), r.progress.installation
	if done(original) && r.Status.Extensions.Cluster.FulfilledNodeCount > 0 {
		return // scaling moves the request's condition and leaves the instance's True
	}

	since := object.LatestKnown(r.moved(), original.Changed)
	switch {
	case r.halted():
		if done(original) && !done(copied) {
			pass.Report(r.finding(installedAfterTimeout, since, check.Messagef(
				"The request failed (%q), but ClusterInstance %s has %s.", r.details(), key.Path(), original)))
		}
	case outOfStep(copied, original):
		if copied.Status == original.Status {
			since = object.Time{} // a change of reason alone leaves no time
		}
		pass.Report(r.finding(installStatusStale, since, func() string {
			has := "no ClusterProvisioned condition"
			if copied.Present() {
				has = copied.String()
			}
			return "The request has " + has + ", but ClusterInstance " + key.Path() + " has " + original.String() + "."
		}))
	}
}

// outOfStep exempts TimedOut, which the request adds of its own accord.
func outOfStep(copied, original object.Condition) bool {
	if !copied.Present() {
		return true
	}
	differs := copied.Status != original.Status || (copied.Reason == "Failed") != (original.Reason == "Failed")
	return differs && copied.Reason != "TimedOut"
}
