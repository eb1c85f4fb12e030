package placement

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

const (
	bindTheSet = "Create a ManagedClusterSetBinding named after the set in this namespace, or correct spec.clusterSets. A binding widens every placement there that names no sets."
	revertEdit = "Revert the edit. Consumers may already have removed what they had placed."
)

var (
	noBinding = check.Warn("NoBinding", time.Hour,
		"The placement names no sets, and none is bound in its namespace.", bindTheSet)
	clusterSetNotFound = check.Warn("ClusterSetNotFound", time.Hour,
		"A set that the placement names, or that is bound in its namespace, does not exist.", "Create and bind the set, or correct spec.clusterSets.")
	clusterSetNotBound = check.Warn("ClusterSetNotBound", time.Hour,
		"spec.clusterSets names a set that is not bound in the placement's namespace.", bindTheSet)
	clusterSetInvalid = check.Warn("ClusterSetInvalid", pastResync,
		"A set that the placement uses has an invalid selector, which freezes its decisions.",
		"Correct the set's selector; the operators are In, NotIn, Exists and DoesNotExist.")
	invalidSpec = check.Warn("InvalidSpec", pastResync,
		"The scheduler refuses the spec, and empties or freezes the decisions.", revertEdit)
	nameTooLong = check.Warn("NameTooLong", pastResync,
		"The name is over 63 characters, so the placement is never scheduled.", "Create the placement again under a shorter name.")
)

var misconfigured = placementCheck(check.Check{
	ID:      "placement_misconfigured",
	Help:    "A placement cannot select from the sets it means to, or cannot be scheduled at all.",
	Labels:  []string{"cluster_set"},
	Reasons: []*check.Reason{noBinding, clusterSetNotFound, clusterSetNotBound, clusterSetInvalid, invalidSpec, nameTooLong},
	Alerts: []*check.Alert{{
		Name: "FleetDriftPlacementMisconfigured", Severity: check.Warning,
		Summary: "Placements cannot select the clusters that they mean to.",
		Per:     check.PerNamespace,
		Subject: placementSubject, Command: explainPlacement,
	}},
}, func(pass *check.Pass, h *hub, s *schedule) {
	onlyAdmitted := leftUnjudged(pass, &s.Object, s.setsDoubt) && h.withoutBindings()
	for _, f := range s.faults {
		if onlyAdmitted && f.reason != noBinding {
			continue
		}
		pass.Report(check.Finding{
			Subject: &s.Object, Reason: f.reason, Labels: []string{f.set}, Since: f.since, Message: check.Messagef("%s", f.message),
		})
	}
})

// fault is a way in which a placement is misconfigured.
type fault struct {
	reason  *check.Reason
	set     string
	since   object.Time
	message string
}

func (f fault) breaks() bool {
	return f.reason == clusterSetInvalid || f.reason == invalidSpec || f.reason == nameTooLong
}

func (h *hub) faultsOf(s *schedule) (faults []fault) {
	switch refused := s.Status.Conditions.Get("PlacementMisconfigured"); {
	case refused.Status == object.True:
		faults = append(faults, fault{reason: invalidSpec, since: refused.Changed, message: refused.String() + ": " + refused.Message})
	case s.invalid != nil:
		faults = append(faults, fault{reason: invalidSpec, message: fmt.Sprintf("No condition says so, but %v.", s.invalid)})
	}
	// The name becomes the value of a label on the decisions.
	if len(s.Name) > content.LabelValueMaxLength {
		faults = append(faults, fault{reason: nameTooLong, since: s.Created, message: fmt.Sprintf(
			"The name has %d characters; the scheduler can use %d.", len(s.Name), content.LabelValueMaxLength)})
	}
	for _, set := range s.sets {
		if set.invalid != nil {
			faults = append(faults, fault{reason: clusterSetInvalid, set: set.Name, message: fmt.Sprintf(
				"The selector of set %s is invalid: %v.", set.Name, set.invalid)})
		}
	}
	switch satisfied := s.Status.Conditions.Get("PlacementSatisfied"); {
	case s.setsDoubt == "":
		faults = append(faults, h.bindingFaultsOf(s)...)
	case h.withoutBindings() && len(s.Spec.ClusterSets) == 0 && satisfied.Status == object.False && satisfied.Reason == "NoManagedClusterSetBindings":
		// A hub without any binding gives a dump without the kind, but the scheduler has said so.
		faults = append(faults, s.unbound())
	}
	return faults
}

func (s *schedule) unbound() fault {
	return fault{reason: noBinding, message: fmt.Sprintf("No ManagedClusterSet is bound in namespace %s.", s.Namespace)}
}

// deletedSets finds the sets that a placement without spec.clusterSets has lost without a trace in its status.
func (h *hub) deletedSets(s *schedule) (faults []fault) {
	for binding := range h.bindings.In(s.Namespace) {
		if h.sets.Get(object.Key{Name: binding.Name}) != nil {
			continue
		}
		if orphans := count(h.byLabel.match(exclusiveSelector(binding.Name))); orphans > 0 {
			faults = append(faults, fault{reason: clusterSetNotFound, set: binding.Name, message: fmt.Sprintf(
				"There is no ManagedClusterSet %s, although it is bound here and %d clusters have its label.", binding.Name, orphans)})
		}
	}
	return faults
}

func (h *hub) bindingFaultsOf(s *schedule) (faults []fault) {
	if len(s.Spec.ClusterSets) == 0 {
		if faults = h.deletedSets(s); len(s.sets) == 0 {
			faults = append(faults, s.unbound())
		}
	}
	for _, name := range s.setNames() {
		switch {
		case h.sets.Get(object.Key{Name: name}) == nil:
			faults = append(faults, fault{reason: clusterSetNotFound, set: name, message: fmt.Sprintf("There is no ManagedClusterSet %s.", name)})
		case h.bindings.Get(object.Key{Namespace: s.Namespace, Name: name}) == nil:
			faults = append(faults, fault{reason: clusterSetNotBound, set: name, message: fmt.Sprintf(
				"Set %s has no ManagedClusterSetBinding in namespace %s.", name, s.Namespace)})
		}
	}
	return faults
}
