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

// Selector picks findings of some checks.
type Selector struct {
	Checks []string
	// Reasons and Kinds narrow it, if they are set.
	Reasons, Kinds []string
	// Label narrows it to the findings in which that label has one of the Values.
	Label  string
	Values []string
}

// Findings returns the selector of a check's findings that have one of these reasons, or any.
func Findings(id string, reasons ...string) Selector {
	return Selector{Checks: []string{id}, Reasons: reasons}
}

// AnyOf returns the selector of all findings of some checks.
func AnyOf(ids ...string) Selector { return Selector{Checks: ids} }

// Because narrows a selector to some reasons.
func (s Selector) Because(reasons ...string) Selector {
	s.Reasons = reasons
	return s
}

// On narrows a selector to subjects of some kinds.
func (s Selector) On(kinds ...string) Selector {
	s.Kinds = kinds
	return s
}

// Where narrows a selector by one of the check's Labels.
func (s Selector) Where(label string, values ...string) Selector {
	s.Label, s.Values = label, values
	return s
}

// Covers reports whether findings of a reason may be picked.
func (s Selector) Covers(c *Check, reason *Reason) bool {
	return slices.Contains(s.Checks, c.ID) && (s.Reasons == nil || slices.Contains(s.Reasons, reason.Name))
}

// Picks reports whether the findings of a fault are picked.
func (s Selector) Picks(c *Check, f *Fault) bool {
	return s.Covers(c, f.Reason) && (s.Kinds == nil || slices.Contains(s.Kinds, c.KindOf(f))) &&
		(s.Label == "" || slices.Contains(s.Values, c.Label(f, s.Label)))
}

// Link names an object, whatever input it was read through.
type Link struct {
	Kind string
	object.Key
}

// LinkTo returns the link to an object.
func LinkTo(o *object.Object) Link { return Link{o.Kind.Name, o.Key} }

// LinkToNamespace returns the link to a Namespace.
func LinkToNamespace(name string) Link { return Link{"Namespace", object.Key{Name: name}} }

// Links lead from a fault to some objects.
type Links func(*Fault) []Link

// Join is how a finding is tied to its cause.
type Join struct {
	// Cause and Effect have to lead to the same object. If both are nil, any two findings will do.
	Cause, Effect Links
	// SameCluster requires both findings to concern the same managed cluster.
	SameCluster bool
	// Labels are equal in the alerts of two joined findings. It is nil if no labels show the join.
	Labels []string
}

// The usual joins.
var (
	Anywhere    = Join{}
	SameSubject = Join{Cause: ToSubject, Effect: ToSubject, Labels: []string{LabelNamespace, LabelName}}
	SameCluster = Join{SameCluster: true, Labels: []string{LabelTargetCluster}}
	// SameNamespace finds the cause on any object beside the effect's subject.
	SameNamespace = Join{Cause: ToNamespace, Effect: ToNamespace, Labels: []string{LabelNamespace}}
	// Owner finds the cause on an owner of the effect's subject.
	Owner = Join{Cause: ToSubject, Effect: toOwners}
	// Through finds the cause on an object that the effect depends on.
	Through = Join{Cause: ToSubject, Effect: toDependencies}
	// ThroughOnSameCluster is Through, for a cause that concerns the same cluster.
	ThroughOnSameCluster = Join{Cause: ToSubject, Effect: toDependencies, SameCluster: true}
	// SameDependency finds the cause in a finding that depends on the same object.
	SameDependency = Join{Cause: toDependencies, Effect: toDependencies}
	// Blames finds the cause in a finding that has traced its fault to the effect's subject.
	Blames = Join{Cause: toDependencies, Effect: ToSubject}
)

// ToSubject leads to the subject itself.
func ToSubject(f *Fault) []Link { return []Link{LinkTo(f.Subject)} }

// ToNamespace leads to the Namespace that the subject is in.
func ToNamespace(f *Fault) []Link { return []Link{LinkToNamespace(f.Subject.Namespace)} }

func toOwners(f *Fault) (links []Link) {
	for _, owner := range f.Subject.Owners {
		links = append(links, Link{owner.Kind, object.Key{Namespace: f.Subject.Namespace, Name: owner.Name}}, Link{owner.Kind, object.Key{Name: owner.Name}})
	}
	return links
}

func toDependencies(f *Fault) []Link { return f.Through }

// From returns the links of a fault. Without a function, all faults share one.
func (links Links) From(f *Fault) []Link {
	if links == nil {
		return []Link{{}}
	}
	return links(f)
}
