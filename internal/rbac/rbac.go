// Package rbac derives the exporter's rights from the inputs that checks declare.
package rbac

import (
	"maps"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

const (
	group = "rbac.authorization.k8s.io"
	// ServiceAccount is the name that the manifests run the exporter under.
	ServiceAccount = "fleetdrift"
)

type manifest struct {
	APIVersion string      `yaml:"apiVersion"`
	Kind       string      `yaml:"kind"`
	Metadata   reference   `yaml:"metadata"`
	Rules      []Rule      `yaml:"rules,omitempty"`
	RoleRef    reference   `yaml:"roleRef,omitempty"`
	Subjects   []reference `yaml:"subjects,omitempty"`
}

type reference struct {
	APIGroup  string `yaml:"apiGroup,omitempty"`
	Kind      string `yaml:"kind,omitempty"`
	Name      string `yaml:"name"`
	Namespace string `yaml:"namespace,omitempty"`
}

// Rule is a rule of a role.
type Rule struct {
	APIGroups []string `yaml:"apiGroups,flow"`
	Resources []string `yaml:"resources"`
	Names     []string `yaml:"resourceNames,omitempty"`
	Verbs     []string `yaml:"verbs,flow"`
}

// Rules allow reading the inputs and getting their CRDs.
func Rules(inputs []*snapshot.Input) []Rule {
	watched, fetched := map[string][]string{}, map[string][]string{}
	var crds []string
	for _, in := range inputs {
		if in.Kind.Group != "" {
			crds = append(crds, in.Kind.String())
		}
		resources := watched
		if in.Names != nil {
			resources = fetched
		}
		resources[in.Kind.Group] = append(resources[in.Kind.Group], in.Kind.Resource)
	}
	rules := append(rulesFor(watched, "list", "watch"), rulesFor(fetched, "get")...)
	if len(crds) == 0 { // A rule without names would cover every CRD.
		return rules
	}
	return append(rules, Rule{
		APIGroups: []string{"apiextensions.k8s.io"}, Resources: []string{"customresourcedefinitions"}, Names: distinct(crds), Verbs: []string{"get"},
	})
}

// Manifests returns a ClusterRole with the Rules of the inputs, bound to the exporter in a
// namespace. Roles would be narrower for the kinds that are read from one
// namespace, but could not be installed before that namespace exists.
func Manifests(name, namespace string, inputs []*snapshot.Input) []byte {
	role := manifest{APIVersion: group + "/v1", Kind: "ClusterRole", Metadata: reference{Name: name}, Rules: Rules(inputs)}
	binding := manifest{
		APIVersion: role.APIVersion, Kind: "ClusterRoleBinding", Metadata: role.Metadata,
		RoleRef:  reference{APIGroup: group, Kind: role.Kind, Name: name},
		Subjects: []reference{{Kind: "ServiceAccount", Name: ServiceAccount, Namespace: namespace}},
	}
	return slices.Concat(strictyaml.Encode(role), []byte("---\n"), strictyaml.Encode(binding))
}

func rulesFor(resourcesByGroup map[string][]string, verbs ...string) (rules []Rule) {
	for _, apiGroup := range slices.Sorted(maps.Keys(resourcesByGroup)) {
		rules = append(rules, Rule{APIGroups: []string{apiGroup}, Resources: distinct(resourcesByGroup[apiGroup]), Verbs: verbs})
	}
	return rules
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
