package check

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Cause says that some findings explain others, where the two are joined. The
// incidents of a report and the inhibitions of Alertmanager derive from it. No
// chain of causes may lead back to where it began.
type Cause struct {
	Of   Selector
	Join Join
	// Explains are the effects.
	Explains Selector
	// Why is for the reader of the generated inhibition, in one sentence.
	Why string
}

// Selector picks findings of one check.
type Selector struct {
	Check string
	// Reasons and Kind narrow it, if they are set.
	Reasons []string
	Kind    string
}

// Findings returns the selector of a check's findings that have one of these reasons, or any.
func Findings(id string, reasons ...string) Selector { return Selector{Check: id, Reasons: reasons} }

// On narrows a selector to subjects of one kind.
func (s Selector) On(kind string) Selector {
	s.Kind = kind
	return s
}

// Covers reports whether findings of a reason may be picked.
func (s Selector) Covers(c *Check, reason *Reason) bool {
	return s.Check == c.ID && (s.Reasons == nil || slices.Contains(s.Reasons, reason.Name))
}

// Picks reports whether the findings of a fault are picked.
func (s Selector) Picks(c *Check, f *Fault) bool {
	return s.Covers(c, f.Reason) && (s.Kind == "" || s.Kind == f.Subject.Kind.Name)
}

// Link names an object, whatever input it was read through.
type Link struct {
	Kind string
	object.Key
}

// LinkTo returns the link to an object.
func LinkTo(o *object.Object) Link { return Link{o.Kind.Name, o.Key} }

// Join is how a finding is tied to its cause.
type Join struct {
	// Links returns the objects that the cause may be about. If it is nil, any will do.
	Links func(effect *Fault) []Link
	// SameCluster requires both findings to concern the same managed cluster.
	SameCluster bool
	// Labels are equal in the alerts of two joined findings. It is nil if no labels show the join.
	Labels []string
}

// The usual joins.
var (
	SameSubject = Join{Links: func(f *Fault) []Link { return []Link{LinkTo(f.Subject)} }, Labels: []string{LabelNamespace, LabelName}}
	SameCluster = Join{SameCluster: true, Labels: []string{LabelTargetCluster}}
	// Owner finds the cause on an owner of the effect's subject.
	Owner = Join{Links: ownersOf}
	// Through finds the cause on the object that the effect depends on.
	Through = Join{Links: dependencyOf}
	// ThroughOnSameCluster is Through, for a cause that concerns the same cluster.
	ThroughOnSameCluster = Join{Links: dependencyOf, SameCluster: true}
)

func ownersOf(f *Fault) (links []Link) {
	for _, owner := range f.Subject.Owners {
		links = append(links, Link{owner.Kind, object.Key{Namespace: f.Subject.Namespace, Name: owner.Name}}, Link{owner.Kind, object.Key{Name: owner.Name}})
	}
	return links
}

func dependencyOf(f *Fault) []Link {
	if f.Through == nil {
		return nil
	}
	return []Link{LinkTo(f.Through)}
}
