package installs

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// hardware is what a cluster that is not installed yet is being installed on.
type hardware struct {
	infraEnvs []*kinds.InfraEnv
	agents    []*kinds.Agent
	hosts     []*kinds.Host
	// discovered are the hosts that have an agent, whichever cluster that is bound to.
	discovered map[object.Key]bool
	// doubt says why there may be more of any of them, and agentsDoubt why there may be more agents.
	doubt, agentsDoubt string
}

// findHardware returns the hardware by the key of each ClusterDeployment that is not installed.
func (h *hub) findHardware() map[object.Key]*hardware {
	all, discovered := map[object.Key]*hardware{}, map[object.Key]bool{}
	byInstance, byInfraEnv := map[kinds.InstanceRef]*hardware{}, map[object.Key]*hardware{}
	for i := range h.installs {
		in := &h.installs[i]
		switch {
		case in.Spec.Installed:
		case in.installer.image != nil:
			all[in.Key] = h.hardwareOfImage(in.installer.image)
		default:
			all[in.Key] = &hardware{discovered: discovered, agentsDoubt: h.agents.Incomplete(in.Namespace)}
			all[in.Key].doubt = cmp.Or(all[in.Key].agentsDoubt, h.hosts.Incomplete(in.Namespace), h.infraEnvs.Incomplete(in.Namespace))
			byInstance[in.Instance] = all[in.Key]
		}
	}
	delete(byInstance, "")

	for e := range h.infraEnvs.All() {
		if of := all[e.Deployment()]; of != nil {
			of.infraEnvs, byInfraEnv[e.Key] = append(of.infraEnvs, e), of
		}
	}
	awaited := map[object.Key]bool{}
	for host := range h.hosts.All() {
		if of := cmp.Or(byInstance[host.Instance], byInfraEnv[object.Key{Namespace: host.Namespace, Name: host.InfraEnv}]); of != nil {
			of.hosts, awaited[host.Key] = append(of.hosts, host), true
		}
	}
	for a := range h.agents.All() {
		if of := all[a.Deployment()]; of != nil {
			of.agents = append(of.agents, a)
		}
		if host := (object.Key{Namespace: a.Namespace, Name: a.Host}); awaited[host] {
			discovered[host] = true
		}
	}
	return all
}

func (h *hub) hardwareOfImage(i *imageInstall) *hardware {
	key := object.Key{Namespace: cmp.Or(i.Spec.Host.Namespace, i.Namespace), Name: i.Spec.Host.Name}
	switch host := h.hosts.Get(key); {
	case host != nil:
		return &hardware{hosts: []*kinds.Host{host}}
	case key.Name != "":
		return &hardware{doubt: h.hosts.Doubt(key)}
	default:
		return new(hardware)
	}
}

// lastProgress is the latest sign that the hardware is being brought up.
func (hw *hardware) lastProgress() (last object.Time) {
	for _, host := range hw.hosts {
		last = object.LatestKnown(last, host.Created, host.Status.History.Inspect.Started, host.Status.History.Provision.Started)
	}
	for _, a := range hw.agents {
		last = object.LatestKnown(last, a.Created)
	}
	return last
}

// hostLinks are needed because a host in an inventory's namespace does not show which cluster it is for.
func (hw *hardware) hostLinks() (links []check.Link) {
	for _, host := range hw.hosts {
		links = append(links, check.LinkTo(&host.Object))
	}
	return links
}

// inError goes by the count too, since each retry clears the error's type.
func inError(host *kinds.Host) bool { return host.Status.ErrorType != "" || host.Status.Errors > 0 }

func queued(host *kinds.Host) bool { return host.Status.Operational == "delayed" }
