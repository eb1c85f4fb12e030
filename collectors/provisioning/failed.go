package provisioning

import (
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// failedAge allows two retries, since an API error fails a request briefly.
const failedAge = 10 * time.Minute

// remedies is the next step for a request that failed or stalled in a stage.
var remedies = map[stage]string{
	stagePreparation:   "Read the first unfinished condition's message; fix or revert the parameters, or name a template version that is valid.",
	stageHardware:      "Inspect the NodeAllocationRequest, its AllocatedNodes and their BareMetalHosts.",
	stageInstallation:  "Read the ClusterInstance's deploymentConditions, then the AgentClusterInstall or ImageClusterInstall.",
	stageUpgrade:       "Inspect the ImageBasedGroupUpgrade, or the cluster's ClusterVersion.",
	stageConfiguration: "Check that the ManagedCluster is accepted, joined and available, then read status.extensions.policies.",
	stageDeletion:      "Find which of the NodeAllocationRequest, ClusterInstance and namespace remains, and what holds its finalizer.",
}

var failedReasons = stageReasons(failedAge, "The request failed in this stage.",
	stagePreparation, stageHardware, stageInstallation, stageUpgrade, stageConfiguration)

var failed = &check.Check{
	ID:        "provisioning_request_failed",
	Help:      "A ProvisioningRequest's phase is failed.",
	Subjects:  requestInputs(),
	ByCluster: true,
	Reasons:   failedReasons,
	Alerts:    perRequestAlert("FleetDriftProvisioningRequestFailed", "A ProvisioningRequest has failed.", showError),
	Run: eachRequest(func(pass *check.Pass, r *request) {
		if r.Deleting() || r.phase() != phaseFailed {
			return
		}
		// Only a Preparation condition turns False at the moment it fails.
		since := r.Status.Provisioning.Updated
		if front := r.progress.front; front.Present() && r.progress.stage == stagePreparation {
			since = front.Changed
		}
		message := check.Messagef("The phase is failed: %s", r.details())
		if front := r.progress.front; failure(front) && !strings.Contains(r.details(), front.Message) {
			message = check.Messagef("The phase is failed (%q). %s: %s", r.details(), front, front.Message)
		}
		pass.Report(r.finding(failedReasons.of(r.progress.stage), since, message))
	}),
}

// reasonsByStage are reasons that are named after stages.
type reasonsByStage []*check.Reason

func stageReasons(alertAfter time.Duration, meaning string, stages ...stage) reasonsByStage {
	reasons := make(reasonsByStage, len(stages))
	for i, s := range stages {
		reasons[i] = check.Warn(string(s), alertAfter, meaning, remedies[s])
	}
	return reasons
}

func (reasons reasonsByStage) of(s stage) *check.Reason {
	for _, reason := range reasons {
		if reason.Name == string(s) {
			return reason
		}
	}
	return nil
}
