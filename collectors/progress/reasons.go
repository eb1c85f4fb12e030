package progress

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// alertAfter comes on top of a rule's limit.
const alertAfter = 15 * time.Minute

func newReason(name, state, meaning, next string) *check.Reason {
	reason := check.Warn(name, alertAfter, meaning, next)
	reason.State = state
	return reason
}

var (
	failed      = newReason("Failed", "failing", "The object reports a failure.", "")
	invalid     = newReason("Invalid", "invalid", "Its controller has refused the object's spec.", "")
	retrying    = newReason("Retrying", "failing and retrying", "Its controller tries again and again, and fails.", "")
	degraded    = newReason("Degraded", "degraded", "The object reports that it is degraded.", "")
	unavailable = newReason("Unavailable", "unavailable", "The object reports that it is not available.", "")
	offline     = newReason("Offline", "offline", "The hub has lost contact with the cluster.", "")

	failures = []*check.Reason{failed, invalid, retrying, degraded, unavailable, offline}
)

var (
	neverJoined    = newReason("NeverJoined", "waiting to join", "A cluster has not joined its hub, or a machine its cluster.", "")
	notStarted     = newReason("NotStarted", "waiting to start", "An install or an upgrade has not begun.", "")
	notReady       = newReason("NotReady", "waiting to become ready", "The object has not become ready.", "")
	notEnforced    = newReason("NotEnforced", "violated in spite of being enforced", "A policy is enforced, and is still violated.", "")
	installing     = newReason("Installing", "installing", "An install has not finished.", "")
	updating       = newReason("Updating", "updating", "An update has not finished.", "")
	precaching     = newReason("Precaching", "precaching", "The images for an upgrade have not been fetched.", "")
	registering    = newReason("Registering", "registering", "A host has not finished registering.", "")
	inspecting     = newReason("Inspecting", "inspecting", "The inspection of a host has not finished.", "")
	preparing      = newReason("Preparing", "preparing", "A host's firmware or RAID settings have not been applied.", "")
	provisioning   = newReason("Provisioning", "provisioning", "A host or a machine has not been provisioned.", "")
	deprovisioning = newReason("Deprovisioning", "deprovisioning", "A host or a cluster has not been torn down.", "")
	unbinding      = newReason("Unbinding", "unbinding", "An agent has not returned to its inventory.", "")
	inProgress     = newReason("InProgress", "in progress", "An object of a kind from a check file has not left a transitional state.", "")
	waiting        = onlyInfo(newReason("Waiting", "waiting", "The object waits for a person, or for another policy.", ""))

	stalls = []*check.Reason{
		neverJoined, notStarted, notReady, notEnforced, installing, updating, precaching,
		registering, inspecting, preparing, provisioning, deprovisioning, unbinding, inProgress, waiting,
	}
)

func onlyInfo(reason *check.Reason) *check.Reason {
	reason.Severity, reason.AlertAfter = check.Info, 0
	return reason
}

const findController = "Check that the controller of this kind runs, and that it watches this namespace."

var (
	noStatus      = newReason("NoStatus", "without a status", "No controller has written a status.", findController)
	generationLag = newReason("GenerationLag", "ahead of its controller", "Its controller has not seen the last edit.", findController)

	neglects = []*check.Reason{noStatus, generationLag}
)

var (
	finalizer = newReason("Finalizer", "terminating", "A finalizer holds an object that was deleted.",
		"Read the log of the controller that owns the finalizer. Remove one only if its controller is gone for good, and then clean up what it guarded.")
	discoveryFailed = newReason("DiscoveryFailed", "terminating", "A broken API keeps a namespace from being emptied.",
		"Find the API that is not available with `oc get apiservices`, and repair or remove it.")
	contentRemains = newReason("ContentRemains", "terminating", "A deleted namespace still holds objects.",
		"Get the resources that the message names, and see what holds them.")

	holds = []*check.Reason{finalizer, discoveryFailed, contentRemains}
)

func needsNoClock(reason *check.Reason) bool {
	return slices.Contains(failures, reason) || reason == generationLag
}
