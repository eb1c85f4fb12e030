package progress

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// This row follows metal3-io/baremetal-operator.

var (
	hostState = field[kinds.Host]{"the state", (*kinds.Host).State}
	// A host that is delayed waits in a queue, and one that is detached is not managed.
	hostSetAside = field[kinds.Host]{"status.operationalStatus", func(h *kinds.Host) string { return h.Status.Operational }}.is("detached", "delayed")

	busyHostStates = []string{"registering", "inspecting", "preparing", "provisioning", "deprovisioning"}
)

func startOf(step string, operation func(*kinds.Host) kinds.HostOperation) clock[kinds.Host] {
	return own("the start of "+step+" in status.operationHistory, or else status.lastUpdated", func(h *kinds.Host) object.Time {
		if started := operation(h).Started; !started.IsZero() {
			return started
		}
		return h.Status.Updated
	})
}

// onlyDeployment returns the ClusterDeployment in a host's namespace, if there is exactly one.
func onlyDeployment(host *kinds.Host, h *hub) (only object.Key) {
	for d := range h.deployments.In(host.Namespace) {
		if only.Name != "" {
			return object.Key{}
		}
		only = d.Key
	}
	return only
}

var hosts = row[kinds.Host]{
	input: kinds.Hosts, looksUp: looksUpDeployment, cluster: onlyDeployment,
	atRest: []test[kinds.Host]{
		own("it is paused", func(h *kinds.Host) bool { return h.Paused }), hostState.is("unmanaged"), hostSetAside,
		both(own("it belongs to an InfraEnv or a ClusterInstance", func(h *kinds.Host) bool { return h.InfraEnv != "" || h.Instance != "" }), partOfAnInstall[kinds.Host]()),
	},
	blank: own("it has neither a state nor an error", func(h *kinds.Host) bool { return h.State() == "" && h.Status.ErrorType == "" }),
	rules: []rule[kinds.Host]{
		{
			reason: failed, limit: 15 * time.Minute, since: undated[kinds.Host](), says: (*kinds.Host).Trouble,
			when: own("status.errorType is set, or it has failed twice in one of the five states below", func(h *kinds.Host) bool {
				return h.Status.ErrorType != "" || h.Attempts() >= 2 && slices.Contains(busyHostStates, h.State())
			}),
		},
		{
			reason: registering, limit: 30 * time.Minute, when: hostState.is("registering"),
			since: startOf("register", func(h *kinds.Host) kinds.HostOperation { return h.Status.History.Register }),
		},
		{
			reason: inspecting, limit: time.Hour, when: hostState.is("inspecting"),
			since: startOf("inspect", func(h *kinds.Host) kinds.HostOperation { return h.Status.History.Inspect }),
		},
		{
			reason: preparing, limit: 2 * time.Hour, when: hostState.is("preparing"),
			since: own("status.lastUpdated", func(h *kinds.Host) object.Time { return h.Status.Updated }),
		},
		{
			reason: provisioning, limit: 2 * time.Hour,
			// Such a host stays in this state until its cluster is installed, which for a spare one is never.
			when: both(hostState.is("provisioning"), own("it does not boot the assisted installer", func(h *kinds.Host) bool {
				return h.Spec.CustomDeploy.Method != "start_assisted_install"
			})),
			since: startOf("provision", func(h *kinds.Host) kinds.HostOperation { return h.Status.History.Provision }),
		},
		{
			reason: deprovisioning, limit: 2 * time.Hour, when: hostState.is("deprovisioning"),
			since: startOf("deprovision", func(h *kinds.Host) kinds.HostOperation { return h.Status.History.Deprovision }),
		},
	},
	deleted: []rule[kinds.Host]{{reason: finalizer, limit: usualDeletionLimit, when: unless(hostSetAside), says: (*kinds.Host).Trouble}},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE describe baremetalhost $NAME",
		Then:    "Check the BMC's address and credentials, the host's console, and the metal3 pod in openshift-machine-api.",
		Never:   "delete a provisioned host or change its image, which can wipe it",
	},
}
