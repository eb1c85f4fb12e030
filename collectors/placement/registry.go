package placement

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// registryLabel is what the registry controller writes on each decided cluster,
// along with kinds.RegistryAnnotation. It removes both from a cluster that leaves.
const registryLabel = "open-cluster-management.io/image-registry"

var registries = snapshot.Declare[registry](snapshot.Input{Kind: object.Kind{
	Group: "imageregistry.open-cluster-management.io", Version: "v1alpha1",
	Name: "ManagedClusterImageRegistry", Resource: "managedclusterimageregistries",
}})

// registry is a ManagedClusterImageRegistry. Its conditions are True whatever happens.
type registry struct {
	object.Object
	Spec struct {
		Placement struct {
			Name string `json:"name"`
		} `json:"placementRef"`
		PullSecret struct {
			Name string `json:"name"`
		} `json:"pullSecret"`
		Mirror  string   `json:"registry"`
		Mirrors []mirror `json:"registries"`
	} `json:"spec"`
}

type mirror struct {
	Mirror string `json:"mirror"`
	Source string `json:"source"`
}

func (r *registry) ownLabel() string { return r.Namespace + "." + r.Name }

func (r *registry) placementKey() object.Key {
	return object.Key{Namespace: r.Namespace, Name: r.Spec.Placement.Name}
}

// wrote reports whether a cluster's annotation is what the controller would write now.
func (r *registry) wrote(annotation string) bool {
	mirrors := r.Spec.Mirrors
	if len(mirrors) == 0 && r.Spec.Mirror != "" {
		mirrors = []mirror{{Mirror: r.Spec.Mirror}}
	}
	if len(mirrors) == 0 {
		return annotation == ""
	}
	var written struct {
		PullSecret string   `json:"pullSecret"`
		Mirrors    []mirror `json:"registries"`
	}
	return object.Unmarshal([]byte(annotation), &written) == nil &&
		written.PullSecret == r.Namespace+"."+r.Spec.PullSecret.Name && slices.Equal(written.Mirrors, mirrors)
}

// registryCheck completes a check whose subjects are registries. The schedule is nil if there is no such placement.
func registryCheck(c check.Check, judge func(*check.Pass, *hub, *registry, *schedule)) *check.Check {
	c.Subjects, c.Optional = []*snapshot.Input{registries.Input}, slices.Concat(optionalInputs, c.Optional)
	c.Required = append([]*snapshot.Input{placements.Input}, schedulerInputs...)
	c.Run = func(pass *check.Pass) {
		for r := range registries.In(pass.Snapshot).All() {
			if !r.Deleting() {
				h := hubOf(pass.Snapshot)
				pass.Examined(&r.Object)
				judge(pass, h, r, h.scheduleOf(r.placementKey()))
			}
		}
	}
	return &c
}

// The parts of the alerts on registries.
const (
	registrySubject = "Image registry " + check.SubjectPath + onCluster
	explainRegistry = "fleetdrift explain registry " + pathAndCluster
)

const tolerateOutages = "Add tolerations with operator Exists and no tolerationSeconds for " + kinds.TaintUnreachable + " and " + kinds.TaintUnavailable +
	" to the placement. If workloads share it, that stops their failover: give the registry its own."

var (
	unusableName = check.Warn("UnusableName", 15*time.Minute,
		"NAMESPACE.NAME is too long for a label, or the pull secret's name has a dot.", "Create the registry or its secret again under another name.")
	placementNotFound = check.Warn("PlacementNotFound", 15*time.Minute,
		"spec.placementRef names no placement.", "Correct spec.placementRef, or create the placement.")
	placementBroken = check.Warn("PlacementBroken", 15*time.Minute,
		"The placement is misconfigured and selects no cluster.", "Mend the placement; its placement_misconfigured finding says how.")
	unreachableNotTolerated = check.Warn("UnreachableNotTolerated", 15*time.Minute,
		"A cluster that goes offline will lose its mirrors, and may then be unable to return.", tolerateOutages)
)

var registryMisconfigured = registryCheck(check.Check{
	ID:      "image_registry_misconfigured",
	Help:    "An image registry cannot reach its clusters, or will drop one that goes offline.",
	Reasons: []*check.Reason{unusableName, placementNotFound, placementBroken, unreachableNotTolerated},
	Alerts: []*check.Alert{{
		Name: "FleetDriftImageRegistryMisconfigured", Severity: check.Warning,
		Summary: "An image registry cannot reach its clusters, or will drop those that go offline.",
		Subject: registrySubject, Command: explainRegistry,
	}},
}, func(pass *check.Pass, h *hub, r *registry, s *schedule) {
	report := func(reason *check.Reason, since object.Time, message func() string) {
		pass.Report(check.Finding{Subject: &r.Object, Reason: reason, Through: s.links(), Since: since, Message: message})
	}
	switch {
	case len(r.ownLabel()) > content.LabelValueMaxLength:
		report(unusableName, object.Time{}, check.Messagef("The label value %s is over %d characters.", r.ownLabel(), content.LabelValueMaxLength))
	case strings.Contains(r.Spec.PullSecret.Name, "."):
		report(unusableName, object.Time{}, check.Messagef("The pull secret's name %s has a dot, on which consumers split it.", r.Spec.PullSecret.Name))
	}

	if s == nil && !leftUnjudged(pass, &r.Object, h.placements.Doubt(r.placementKey())) {
		report(placementNotFound, object.Time{}, check.Messagef("There is no Placement %s.", r.placementKey().Path()))
	}
	if s == nil || s.notScheduled {
		return
	}
	leftUnjudged(pass, &r.Object, s.setsDoubt, placementBroken)
	if len(s.faults) > 0 && s.decided.count == 0 && !leftUnjudged(pass, &r.Object, s.decided.doubt, placementBroken) {
		report(placementBroken, object.Time{}, check.Messagef("%s selects no cluster. %s", s.Title(), s.faults[0].message))
	}
	outage := &kinds.Taint{Key: kinds.TaintUnreachable, Effect: noSelect}
	if !s.predatesTaints() && !slices.ContainsFunc(s.Spec.Tolerations, func(t toleration) bool { return t.Seconds == nil && t.matches(outage) }) {
		report(unreachableNotTolerated, object.Latest(r.SpecSince(), s.SpecSince()), check.Messagef(
			"%s lacks the toleration %s, so a cluster that goes offline loses its mirrors.", s.Title(), tolerationOf(outage)))
	}
})
