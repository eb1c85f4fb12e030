package installs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const followMessage = "Mend what the message names, such as the image set, pull secret, manifests, NMStateConfig or addresses. If it names nothing, check the installer's pod."

var (
	installFailed = newReason("Failed", soon, "The install has failed.",
		"Save the logs and mend the cause. Then reinstall through the ClusterInstance's spec.reinstall, or create the installer and its hosts again.")
	overdue = newReason("Overdue", usual, "The install has begun, but has stopped advancing.",
		"Check the hosts' boot order, and then the new cluster's operators.")
	installerBlocked = newReason("InstallerBlocked", usual, "The installer is missing, refuses its spec, or cannot prepare the install.", followMessage)
	noImage          = newReason("NoImage", usual, "The image that the hosts are to boot cannot be made.", followMessage)
	hostError        = newReason("HostError", usual, "A host cannot be booted.",
		"Check the BMC's address, credentials and virtual media. Retries back off for hours.")
	hostNotDiscovered = newReason("HostNotDiscovered", usual, "A host has not come up, and reports no error.",
		"If the host has no status, see watchAllNamespaces in the Provisioning. Otherwise look at its console and its route to the hub.")
	agentNotApproved = newReason("AgentNotApproved", usual, "An agent is not approved.",
		"Compare the host's bootMACAddress with the agent's addresses. Approve only a machine that you know.")
	agentInsufficient = newReason("AgentInsufficient", usual, "An agent is disconnected, or fails a validation.",
		"Mend what the message names. The usual causes are NTP, DNS and rootDeviceHints.")
	notStarted = newReason("NotStarted", usual, "The install has not begun, although no host or agent is at fault.", followMessage)
)

var installStalled = check.Check{
	ID:       "cluster_install_stalled",
	Help:     "An agent-based or image-based install has failed, or is not advancing.",
	Subjects: []*snapshot.Input{kinds.ClusterDeployments.Input},
	Optional: []*snapshot.Input{kinds.AgentClusterInstalls.Input, imageInstalls.Input, kinds.InfraEnvs.Input, kinds.Agents.Input, kinds.Hosts.Input},
	Reasons: []*check.Reason{
		installFailed, overdue, installerBlocked, noImage, hostError, hostNotDiscovered, agentNotApproved, agentInsufficient, notStarted,
	},
	Alerts: perReason("FleetDriftClusterInstallStalled", "The install of a cluster has failed or is not advancing.",
		"oc -n {{ $labels.object_namespace }} get agentclusterinstalls,agents,baremetalhosts"),
}

func judgeStalls(pass *check.Pass, h *hub) {
	h.eachActive(pass, func(in *install) {
		v, doubt := h.stallOf(in)
		if doubt != "" {
			pass.Unjudged(&in.Object, doubt)
		}
		h.report(pass, in.subject(), v)
	})
}

// stallOf gives the deepest cause that it can see. A doubt says that there may be another.
func (h *hub) stallOf(in *install) (_ verdict, doubt string) {
	i := in.installer
	switch {
	case in.Spec.Installed || i.table == nil || in.uncopiedResult().reason != nil:
		return verdict{}, ""
	case in.installerDoubt() != "":
		return verdict{}, in.installerDoubt()
	case i.conditions.Is(failed, object.True):
		return verdict{installFailed, i.conditions.Get(failed).Changed, func() string { return i.says(failed) }, nil}, ""
	case i.installing():
		return h.overdueInstall(i, h.hardware()[in.Key])
	case i.held():
		return verdict{}, ""
	}

	hw := h.hardware()[in.Key]
	start := object.LatestKnown(in.Created, hw.lastProgress())
	if i.exists() {
		start = object.LatestKnown(start, i.Created)
	}
	since, passed := start.Due(h.limits.start, h.now)
	if !passed {
		return verdict{}, garbled(&in.Object, start)
	}
	reason, why := whatBlocks(in, hw)
	return verdict{reason, since, check.Messagef("The install has not begun %s after its last progress. %s", check.FormatDuration(h.limits.start), why), hw.hostLinks()}, hw.doubt
}

func garbled(o *object.Object, t object.Time) (doubt string) {
	if t.Garbled {
		return "a timestamp that dates " + o.Title() + " does not parse"
	}
	return ""
}

func (h *hub) overdueInstall(i installer, hw *hardware) (_ verdict, doubt string) {
	limit, start, slowest := h.limits.install, i.conditions.Get(requirementsMet).Changed, ""
	if i.image != nil {
		limit, start = max(limit, i.image.timeout), i.image.Status.Booted
	}
	for _, a := range hw.agents {
		if start = object.LatestKnown(start, a.Status.Progress.StageStarted); slowest == "" && a.Conditions().Is("Installed", object.False) {
			slowest = " " + says(&a.Object, a.Conditions(), "Installed")
		}
	}
	switch since, passed := start.Due(limit, h.now); {
	case hw.agentsDoubt != "":
		return verdict{}, hw.agentsDoubt
	case !passed:
		return verdict{}, garbled(i.Object, start)
	default:
		return verdict{overdue, since, check.Messagef("The install has not advanced for more than %s. %s%s", check.FormatDuration(limit), i.says(completed), slowest), hw.hostLinks()}, ""
	}
}

// whatBlocks names the object at fault, and quotes its error. The reason is nil while the install waits for a queue or a person.
func whatBlocks(in *install, hw *hardware) (_ *check.Reason, why string) {
	i := in.installer
	switch {
	case !i.exists():
		return installerBlocked, fmt.Sprintf("%s %s does not exist.", in.Spec.Installer.Kind, installerKey(in.ClusterDeployment).Path())
	case i.conditions.None():
		return installerBlocked, i.Title() + " has no conditions."
	case i.conditions.Is("SpecSynced", object.False):
		return installerBlocked, i.says("SpecSynced")
	case i.conditions.Is(preparationFailed, object.True):
		return installerBlocked, i.says(preparationFailed)
	case i.conditions.Get(requirementsMet).Reason == "ImageCreationFailed":
		return noImage, i.says(requirementsMet)
	}
	if reason, why, settled := whatBlocksHosts(i, hw); settled {
		return reason, why
	}
	if a := first(hw.agents, func(a *kinds.Agent) bool { return !a.Spec.Approved }); a != nil {
		return agentNotApproved, a.Title() + " is not approved."
	}
	for _, a := range hw.agents {
		if unmet := firstWith(object.False, a.Conditions(), "Connected", "Validated", "SpecSynced"); unmet != "" {
			return agentInsufficient, says(&a.Object, a.Conditions(), unmet)
		}
	}
	return notStarted, i.says("Validated", requirementsMet)
}

// whatBlocksHosts is settled unless all hosts have come up.
func whatBlocksHosts(i installer, hw *hardware) (_ *check.Reason, why string, settled bool) {
	short := i.agent != nil && len(hw.agents) < i.agent.Spec.Needs.ControlPlane+i.agent.Spec.Needs.Arbiters+i.agent.Spec.Needs.Workers
	if e := first(hw.infraEnvs, func(e *kinds.InfraEnv) bool { return !e.Conditions().Is("ImageCreated", object.True) }); short && e != nil {
		return noImage, says(&e.Object, e.Conditions(), "ImageCreated"), true
	}
	silent := slices.DeleteFunc(slices.Clone(hw.hosts), func(host *kinds.Host) bool {
		if i.image != nil {
			return !inError(host) && (host.State() == "available" || host.State() == "externally provisioned")
		}
		return !short || hw.discovered[host.Key]
	})
	if host := first(silent, inError); host != nil {
		return hostError, host.Title() + " is in error. " + strings.TrimSuffix(host.Trouble(), ".") + ".", true
	}
	switch host := first(silent, func(host *kinds.Host) bool { return !queued(host) }); {
	case host != nil && hw.agentsDoubt != "":
		return notStarted, i.says("Validated", requirementsMet), true
	case host != nil:
		return hostNotDiscovered, fmt.Sprintf("%s has not come up. Its state is %q.", host.Title(), host.State()), true
	}
	imageLacksHost := i.image != nil && (i.image.Spec.Host.Name == "" || hw.doubt != "")
	return nil, "", len(silent) > 0 || short && len(hw.hosts) == 0 || imageLacksHost
}

func first[T any](all []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(all, wanted); i >= 0 {
		return all[i]
	}
	return nil
}
