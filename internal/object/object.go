package object

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Object is embedded in every struct that a collector decodes objects into.
type Object struct {
	APIVersion string `json:"apiVersion"`
	Meta       `json:"metadata"`

	Kind *Kind `json:"-"`
	// Origin is nil for an object that an API server delivered.
	Origin *Origin `json:"-"`
}

// Meta is the part of an object's metadata that checks use.
type Meta struct {
	Key
	UID             UID               `json:"uid"`
	ResourceVersion string            `json:"resourceVersion"`
	Generation      int64             `json:"generation"`
	Created         Time              `json:"creationTimestamp"`
	Deleted         *Deletion         `json:"deletionTimestamp"`
	Labels          map[string]string `json:"labels"`
	Annotations     map[string]string `json:"annotations"`
	Owners          []Owner           `json:"ownerReferences"`
	// Restored means that Velero made the object from a backup.
	Restored bool `json:"-"`
}

// Deletion is when an object was deleted, and what it waits for.
type Deletion struct {
	Time
	// Finalizers are kept here, since those of other objects would only take memory.
	Finalizers []string
}

// Owner is an owner reference. The owner is in the object's namespace, or is cluster-scoped.
type Owner struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// Owner returns the name of the object's owner of a kind, or "".
func (m *Meta) Owner(kind string) string {
	for _, owner := range m.Owners {
		if owner.Kind == kind {
			return owner.Name
		}
	}
	return ""
}

// Origin describes the dump that an object came from. Objects that were
// dumped together share one.
type Origin struct {
	// ShowsManagedFields proves that the dumping client did not hide
	// managedFields: some object of this origin has them.
	ShowsManagedFields bool
}

// Key identifies an object within its kind.
type Key struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// Compare orders keys by namespace, then name.
func (k Key) Compare(other Key) int {
	return cmp.Or(strings.Compare(k.Namespace, other.Namespace), strings.Compare(k.Name, other.Name))
}

// Path returns NAMESPACE/NAME, or NAME for a cluster-scoped object.
func (k Key) Path() string {
	if k.Namespace == "" {
		return k.Name
	}
	return k.Namespace + "/" + k.Name
}

// Base gives generic code the Object inside any struct that embeds one.
func (o *Object) Base() *Object { return o }

// Deleting reports whether the object has a deletionTimestamp.
func (o *Object) Deleting() bool { return o.Deleted != nil }

// DescribeDeletion says in a sentence what an object that is Deleting waits for.
func (o *Object) DescribeDeletion() string {
	return fmt.Sprintf("%s was deleted at %s, and still has the finalizers [%s].",
		o.Title(), o.Deleted.Format(time.RFC3339), strings.Join(o.Deleted.Finalizers, ", "))
}

// SpecSince is since when the object has had its spec. That is known only if
// it was never edited: an edit raises the generation and leaves no time.
func (o *Object) SpecSince() Time {
	if o.Generation != 1 {
		return Time{}
	}
	return o.Created
}

// Version returns the API version without its group.
func (o *Object) Version() string {
	_, version := SplitAPIVersion(o.APIVersion)
	return version
}

// Title names the object for a person, such as "Deployment shop/cart".
func (o *Object) Title() string { return o.Kind.Name + " " + o.Path() }

// Command returns an oc command on the object, safe to paste.
func (o *Object) Command(verb string) string {
	command := "oc"
	if o.Namespace != "" {
		command += " -n " + quote.Shell(o.Namespace)
	}
	return command + " " + verb + " " + o.Kind.String() + " " + quote.Shell(o.Name)
}
