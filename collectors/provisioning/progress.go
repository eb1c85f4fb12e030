package provisioning

import (
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// The phases of a request.
const (
	phasePending     = "pending"
	phaseProgressing = "progressing"
	phaseFulfilled   = "fulfilled"
	phaseFailed      = "failed"
	phaseDeleting    = "deleting"
)

// stage is a group of the controller's steps. Its name is also a reason.
type stage string

const (
	stagePreparation   stage = "Preparation"
	stageHardware      stage = "Hardware"
	stageInstallation  stage = "Installation"
	stageUpgrade       stage = "Upgrade"
	stageConfiguration stage = "Configuration"
	stageDeletion      stage = "Deletion"
)

const (
	hardwareProvisioned  = "HardwareProvisioned"
	clusterProvisioned   = "ClusterProvisioned"
	configurationApplied = "ConfigurationApplied"
)

// steps lists the conditions in the order that the controller works through them.
var steps = []struct {
	condition  string
	formerName string
	stage      stage
}{
	{condition: "ProvisioningRequestValidated", stage: stagePreparation},
	{condition: "ClusterInstanceRendered", stage: stagePreparation},
	{condition: "ClusterResourcesCreated", stage: stagePreparation},
	{condition: "NodeAllocationRequestRendered", formerName: "HardwareTemplateRendered", stage: stagePreparation},
	{condition: hardwareProvisioned, stage: stageHardware},
	{condition: "HardwareNodeConfigApplied", stage: stageHardware},
	{condition: "HardwareConfigured", stage: stageHardware},
	{condition: "ClusterInstanceProcessed", stage: stageInstallation},
	{condition: clusterProvisioned, stage: stageInstallation},
	{condition: "UpgradeCompleted", stage: stageUpgrade},
	{condition: configurationApplied, stage: stageConfiguration},
}

// progress is how far a request's conditions say it has come.
type progress struct {
	// front is the first condition that is not done. An error in one step
	// freezes all later conditions, so those may be leftovers.
	front object.Condition
	stage stage
	// transitioned is the latest transition of any step.
	transitioned object.Time
	// informWait means that only inform policies are outstanding, which the
	// controller waits on for as long as it takes.
	informWait    bool
	hasConditions bool

	hardware, installation, configuration object.Condition
}

func progressOf(r *request) progress {
	conditions := r.Status.Conditions
	p := progress{
		stage:         stagePreparation,
		hasConditions: len(conditions) > 0,
		hardware:      conditions.Get(hardwareProvisioned),
		installation:  conditions.Get(clusterProvisioned),
		configuration: conditions.Get(configurationApplied),
	}
	for _, step := range steps {
		condition := conditions.Get(step.condition)
		if !condition.Present() && step.formerName != "" {
			condition = conditions.Get(step.formerName)
		}
		p.transitioned = object.LatestKnown(p.transitioned, condition.Changed)
		if condition.Present() && !done(condition) && !p.front.Present() {
			p.front, p.stage = condition, step.stage
		}
	}
	policies := r.Status.Extensions.Policies
	p.informWait = p.stage == stageConfiguration && len(policies) > 0 &&
		!slices.ContainsFunc(policies, func(p policy) bool { return !strings.EqualFold(p.RemediationAction, "inform") })
	return p
}

// done counts StaleConditions, which siteconfig used for an installed cluster until 2025-12.
func done(c object.Condition) bool { return c.Status == object.True || c.Reason == "StaleConditions" }

var failureReasons = []string{"Failed", "TimedOut", "PreconditionChecksFailed", "NotApplied", "InvalidUserInput"}

func failure(c object.Condition) bool {
	return c.Status == object.False && slices.Contains(failureReasons, c.Reason)
}

func (r *request) phase() string   { return r.Status.Provisioning.Phase }
func (r *request) details() string { return r.Status.Provisioning.Details }

func (r *request) active() bool { return r.phase() == phasePending || r.phase() == phaseProgressing }

// halted reports that the controller will do nothing until the spec changes.
func (r *request) halted() bool {
	return r.phase() == phaseFailed && strings.Contains(r.details(), "timed out")
}

// moved is the last time that anything in the status did.
func (r *request) moved() object.Time {
	return object.LatestKnown(r.Status.Provisioning.Updated, r.progress.transitioned)
}

// predatesPhases recognises objects from before 2025-01, which have conditions
// but no phase to hold them against.
func (r *request) predatesPhases() bool { return r.phase() == "" && r.progress.hasConditions }
