package installs

import (
	"cmp"
	"regexp"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// objective says which installs are counted, and which of them are on time.
type objective struct{ within, window time.Duration }

var defaultObjective = objective{within: 90 * time.Minute, window: 30 * 24 * time.Hour}

// outcome is how an install stands against the objective.
type outcome string

const (
	onTime         outcome = "on_time"
	late           outcome = "late"
	outcomeFailed  outcome = "failed"
	outcomeOverdue outcome = "overdue"
	held           outcome = "held"
	running        outcome = "running"
)

func (o outcome) missed() bool  { return o == late || o == outcomeFailed || o == outcomeOverdue }
func (o outcome) decided() bool { return o == onTime || o.missed() }

// attempt is one install. It starts with its ClusterDeployment, and so includes booting and discovery.
type attempt struct {
	object.Key
	breakdown
	outcome outcome
	// end is zero until it has finished or failed.
	start, end time.Time
	finished   bool
	// abandoned means that it is being deleted, or has lost its installer.
	abandoned bool
	// cause is the reason of the last finding that was seen on it.
	cause string
}

// breakdown is what installs are counted by.
type breakdown struct{ method, release, template, templateVersion string }

// The methods and releases are labels, so they are held to their forms.
var (
	kindName = regexp.MustCompile(`^[A-Z][A-Za-z0-9]{0,62}$`)
	release  = regexp.MustCompile(`^\d{1,3}\.\d{1,3}\.\d{1,3}`)
)

// attemptOf is false for a deployment that is out of the window, or whose cluster was adopted or restored.
func (h *hub) attemptOf(in *install, goal objective) (_ attempt, counts bool) {
	a := attempt{Key: in.Key, start: in.Created.Time}
	if in.Restored || h.now.Sub(a.start) > goal.window {
		return a, false
	}
	failure := in.Conditions().Get("ProvisionStopped")
	if a.method = "Hive"; in.Spec.Installer != nil {
		a.method, failure = cmp.Or(kindName.FindString(in.Spec.Installer.Kind), "Other"), in.Conditions().Get(copiedFailed)
	}
	a.release = cmp.Or(release.FindString(in.Status.Release), "unknown")
	if request, found := h.requestOf(in.instance); found {
		a.template, a.templateVersion = request.Template, request.TemplateVersion
	}

	switch {
	case in.Spec.Installed:
		if a.outcome, a.end, a.finished = onTime, in.Status.InstalledAt.Time, true; a.end.Sub(a.start) > goal.within {
			a.outcome = late
		}
		// Adoption makes the two times equal. Older versions of Hive left them wrong, but then never completed an install.
		return a, a.end.After(a.start) && (in.Spec.Installer == nil || in.Conditions().Is(copiedCompleted, object.True))
	case failure.Status == object.True:
		a.outcome, a.end = outcomeFailed, failure.Changed.Time
	case in.Paused || in.installer.held() && !in.installer.installing():
		a.outcome = held
	case h.now.Sub(a.start) > goal.within:
		a.outcome = outcomeOverdue
	default:
		a.outcome = running
	}
	a.abandoned = !in.active() || !in.installer.exists()
	stall, _ := h.stallOf(in)
	if reason := cmp.Or(in.uncopiedResult().reason, stall.reason); reason != nil {
		a.cause = reason.Name
	}
	return a, true
}

// following returns the attempt as it is to be counted after an earlier sight of it. A miss stays a miss.
func (a attempt) following(earlier attempt) attempt {
	cancelled := earlier.outcome == held && a.outcome == outcomeOverdue && a.abandoned
	if cancelled || earlier.outcome == outcomeFailed || earlier.outcome.missed() && !a.outcome.missed() {
		a.outcome = earlier.outcome
	}
	a.cause = cmp.Or(a.cause, earlier.cause)
	// A request is deleted before the deployment that it made.
	a.template, a.templateVersion = cmp.Or(a.template, earlier.template), cmp.Or(a.templateVersion, earlier.templateVersion)
	return a
}

// whyMissed falls back on the outcome where no finding has named a cause.
func (a attempt) whyMissed() string {
	if a.outcome == outcomeFailed {
		return installFailed.Name
	}
	return cmp.Or(a.cause, "Slow")
}
