// Package object holds what all Kubernetes objects have in common, in the
// small and forgiving form that checks read.
package object

import "strings"

// Kind names the objects that one watch delivers.
type Kind struct {
	Group    string
	Name     string // as in an object's "kind"
	Resource string // the plural, as in URLs and RBAC

	// Version is read when the server offers it. Otherwise, or when empty,
	// the server's preferred version is.
	Version string
	// Namespace, when set, leaves out the objects of every other namespace.
	Namespace string
	// LabelSelector and FieldSelector spare a server from sending objects that
	// no input wants. A dump has them all, so the input must refuse them too.
	LabelSelector, FieldSelector string
}

// String returns the name that kubectl resolves without ambiguity.
func (k Kind) String() string {
	if k.Group == "" {
		return k.Resource
	}
	return k.Resource + "." + k.Group
}

// Plural returns the kind's name as it is written for several, such as "Policies".
func (k Kind) Plural() string {
	stem := strings.TrimSuffix(k.Name, "y")
	if ending, regular := strings.CutPrefix(k.Resource, strings.ToLower(stem)); regular {
		return stem + ending
	}
	return k.Resource
}

// SplitAPIVersion returns the group, empty for the core one, and the version.
func SplitAPIVersion(apiVersion string) (group, version string) {
	if group, version, ok := strings.Cut(apiVersion, "/"); ok {
		return group, version
	}
	return "", apiVersion
}
