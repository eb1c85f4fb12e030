package installs

import (
	"fmt"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const checkSiteconfig = "Mend what a False condition of the ClusterInstance names, check the siteconfig pod, and then remove any pause."

var (
	completionNotCopied = newReason("CompletionNotCopied", soon,
		"The cluster is installed, but its ClusterDeployment does not say so, and so it is never imported.",
		"The cluster exists, so do not install it again. Check the deployment's imageset job, ClusterImageSet and pull secret, and hive-controllers. Never set spec.installed.")
	failureNotReported = newReason("FailureNotReported", soon,
		"The installer has failed or timed out, but the ClusterDeployment says that the install goes on.",
		"Ask the cluster itself before you install it again, since an image-based install can still succeed after its timeout.")
	instanceStale = newReason("InstanceStale", soon,
		"The ClusterInstance's Provisioned condition does not follow its ClusterDeployment.", checkSiteconfig)
	specNotApplied = newReason("SpecNotApplied", time.Hour,
		"A ClusterInstance, or its last edit, has not been rendered.", checkSiteconfig)
)

var disagreement = check.Check{
	ID:       "cluster_install_disagreement",
	Help:     "An installer, its ClusterDeployment and its ClusterInstance disagree.",
	Subjects: []*snapshot.Input{kinds.ClusterDeployments.Input, kinds.ClusterInstances.Input},
	Optional: []*snapshot.Input{kinds.AgentClusterInstalls.Input, imageInstalls.Input},
	Reasons:  []*check.Reason{completionNotCopied, failureNotReported, instanceStale, specNotApplied},
	Alerts: perReason("FleetDriftClusterInstallDisagreement", "The objects of a cluster's install disagree.",
		"oc -n {{ $labels.object_namespace }} describe {{ if eq $labels.reason `SpecNotApplied` `InstanceStale` }}clusterinstances{{ else }}clusterdeployments{{ end }}"),
}

func judgeDisagreements(pass *check.Pass, h *hub) {
	h.eachActive(pass, func(in *install) {
		if doubt := in.installerDoubt(); doubt != "" && !in.Spec.Installed {
			pass.Unjudged(&in.Object, doubt, completionNotCopied, failureNotReported)
		}
		h.report(pass, in.subject(), in.uncopiedResult())
		if in.implies() != (object.Condition{}) {
			if doubt := h.instanceDoubt(in); doubt != "" {
				pass.Unjudged(&in.Object, doubt, instanceStale)
			}
			h.report(pass, in.subject(), in.staleInstance())
		}
	})
	for instance := range h.instances.All() {
		pass.Examined(&instance.Object)
		h.report(pass, subjectOf(instance), h.unappliedSpec(instance))
	}
}

// uncopiedResult finds an end of the install that Hive has not taken over from the installer.
func (in *install) uncopiedResult() verdict {
	own, copies := in.installer.conditions, in.Conditions()
	switch {
	case in.Spec.Installed:
		return verdict{}
	case own.Is(completed, object.True):
		return verdict{completionNotCopied, object.LatestKnown(own.Get(completed).Changed, in.Created), func() string {
			return in.installer.says(completed) + " Yet the deployment is not installed. " + says(&in.Object, copies, "InstallImagesNotResolved", copiedCompleted)
		}, linkIf(!copies.Is("InstallImagesNotResolved", object.True), hive)}
	case own.Is(failed, object.True) && (!copies.Is(copiedFailed, object.True) || !copies.Is(copiedStopped, object.True)):
		return verdict{failureNotReported, own.Get(failed).Changed, func() string {
			return in.installer.says(failed) + " Yet the install still counts as running. " + says(&in.Object, copies, copiedStopped)
		}, linkIf(!copies.Is(copiedFailed, object.True), hive)}
	default:
		return verdict{}
	}
}

// implies returns the status or the reason that siteconfig derives from the deployment, if there is one.
func (in *install) implies() object.Condition {
	switch copies := in.Conditions(); {
	case in.Spec.Installed && copies.Is(copiedCompleted, object.True):
		return object.Condition{Status: object.True}
	case in.Spec.Installed:
	case copies.Is(copiedStopped, object.False):
		return object.Condition{Reason: "InProgress"}
	case copies.Is(copiedStopped, object.True) && copies.Is(copiedFailed, object.True):
		return object.Condition{Reason: "Failed"}
	}
	return object.Condition{}
}

func (in *install) staleInstance() verdict {
	if in.instance == nil {
		return verdict{}
	}
	implied, has := in.implies(), in.instance.Provisioned()
	if implied.Status != "" && has.Status == implied.Status || implied.Reason != "" && has.Reason == implied.Reason {
		return verdict{}
	}
	since := object.LatestKnown(in.Conditions().Get(copiedStopped).Changed, has.Changed, in.instance.Created)
	return verdict{instanceStale, since, check.Messagef("By its deployment, the Provisioned condition of %s should say %s, but it is %s.",
		in.instance.Title(), implied.Status+implied.Reason, has), siteconfig}
}

func (h *hub) unappliedSpec(i *kinds.ClusterInstance) verdict {
	observed, gaveUp := i.Status.ObservedGeneration, i.Status.GaveUp
	if i.Deleting() || observed >= i.Generation || i.Restored && observed == 0 ||
		gaveUp == nil && (i.Paused || i.Replacing) || h.deletions().heldInstances[i.Key] {
		return verdict{}
	}
	var since object.Time
	for _, step := range kinds.RenderingSteps {
		if c := i.Conditions().Get(step); c.Status == object.False && !c.Changed.IsZero() && (since.IsZero() || c.Changed.Before(since.Time)) {
			since = c.Changed
		}
	}
	if gaveUp != nil && !gaveUp.At.IsZero() {
		since = gaveUp.At
	}
	if observed == 0 && !i.Created.IsZero() {
		since = i.Created
	}
	return verdict{specNotApplied, since, func() string {
		why := says(&i.Object, i.Conditions(), failedStep(i))
		if i.ReinstallRefusal != "" {
			why = "It has refused the reinstall: " + i.ReinstallRefusal
		}
		if gaveUp != nil {
			why = "It has paused the instance: " + string(gaveUp.Reason)
		}
		return fmt.Sprintf("The spec is at generation %d, but siteconfig has rendered generation %d. %s", i.Generation, observed, why)
	}, linkIf(gaveUp == nil && failedStep(i) == "" && i.ReinstallRefusal == "", siteconfig)}
}

func failedStep(i *kinds.ClusterInstance) string {
	return firstWith(object.False, i.Conditions(), kinds.RenderingSteps...)
}
