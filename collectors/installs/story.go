package installs

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// tell lists a cluster's hardware only until it is installed, since the checks do not look at it afterwards.
func (h *hub) tell(cluster string, into *check.Story) {
	for i := range h.instances.All() {
		if i.Spec.Cluster == cluster {
			into.Add(check.Install, &i.Object, "", i.Provisioned(), i.Conditions().Get(failedStep(i)))
		}
	}
	for i := range h.installs {
		in := &h.installs[i]
		if in.Name != cluster {
			continue
		}
		into.Add(check.Install, &in.Object, in.summary())
		if in.installer.exists() {
			into.Add(check.Install, in.installer.Object, "", in.installer.conditions.Get(completed))
		}
		if !in.Spec.Installed {
			h.hardware()[in.Key].tell(into)
		}
	}
}

func (in *install) summary() string {
	took := in.Status.InstalledAt.Sub(in.Created.Time)
	switch {
	case !in.Spec.Installed:
		return "not installed; created at " + in.Created.Format(time.RFC3339)
	case in.Asleep():
		return "installed; hibernating"
	case took > 0 && !in.Created.IsZero():
		return "installed at " + in.Status.InstalledAt.Format(time.RFC3339) + ", after " + check.FormatDuration(took)
	default:
		return "installed"
	}
}

func (hw *hardware) tell(into *check.Story) {
	for _, e := range hw.infraEnvs {
		into.Add(check.Install, &e.Object, "", e.Conditions().Get("ImageCreated"))
	}
	for _, host := range hw.hosts {
		into.Add(check.Install, &host.Object, host.Trouble())
	}
	for _, a := range hw.agents {
		into.Add(check.Install, &a.Object, "", a.Conditions().Pick("Validated", "Installed")...)
	}
}
