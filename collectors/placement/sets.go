package placement

import (
	"fmt"
	"slices"

	"github.com/bits-and-blooms/bitset"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const clusterSetLabel = group + "/clusterset"

var (
	clusterSets = snapshot.Declare[clusterSet](snapshot.Input{
		Kind: object.Kind{Group: group, Version: "v1beta2", Name: "ManagedClusterSet", Resource: "managedclustersets"},
	})
	// The scheduler goes by a binding's name alone, not by its spec or its Bound condition.
	bindings = snapshot.Declare[object.Object](snapshot.Input{
		Kind: object.Kind{Group: group, Version: "v1beta2", Name: "ManagedClusterSetBinding", Resource: "managedclustersetbindings"},
	})
)

// clusterSet is a ManagedClusterSet.
type clusterSet struct {
	object.Object
	Spec struct {
		Selector struct {
			Type   string                `json:"selectorType"`
			Labels *metav1.LabelSelector `json:"labelSelector"`
		} `json:"clusterSelector"`
	} `json:"spec"`

	// exclusive sets hold the clusters whose set label names them.
	exclusive bool
	selector  labels.Selector
	invalid   error
}

// Prepare implements snapshot.Preparer.
func (s *clusterSet) Prepare([]byte) error {
	switch selector := s.Spec.Selector; selector.Type {
	case "", "ExclusiveClusterSetLabel", "LegacyClusterSetLabel":
		s.exclusive, s.selector = true, exclusiveSelector(s.Name)
	case "LabelSelector":
		if err := checkSelectorLimits(ptr.Deref(selector.Labels, metav1.LabelSelector{})); err != nil {
			return snapshot.PastLimit(err)
		}
		s.selector, s.invalid = metav1.LabelSelectorAsSelector(selector.Labels)
	default:
		s.invalid = fmt.Errorf("%q is not a selector type", selector.Type)
	}
	if s.invalid != nil {
		s.selector = labels.Nothing()
	}
	return nil
}

func exclusiveSelector(set string) labels.Selector {
	return labels.SelectorFromValidatedSet(labels.Set{clusterSetLabel: set})
}

// usableSet is a set that a placement may select from.
type usableSet struct {
	*clusterSet
	members *bitset.BitSet
	// since is when both the set and its binding existed.
	since object.Time
}

// usableSets returns the sets that are bound in the placement's namespace and
// that it asks for, and why there may be more.
func (h *hub) usableSets(s *schedule) (usable []usableSet, doubt string) {
	doubt = incomplete(h.bindings.Table, s.Namespace, func(binding object.Key) bool { return binding.Namespace == s.Namespace && s.asksFor(binding.Name) })
	for set := range h.sets.All() {
		if !s.asksFor(set.Name) {
			continue
		}
		if binding := h.bindings.Get(object.Key{Namespace: s.Namespace, Name: set.Name}); binding != nil {
			usable = append(usable, usableSet{set, h.membersOf(set), object.Latest(set.Created, binding.Created)})
		} else if doubt != "" && h.evidentlyBound(s, set) {
			usable = append(usable, usableSet{clusterSet: set, members: h.membersOf(set)})
		}
	}
	if doubt != "" {
		return usable, doubt
	}

	mayUse := slices.Clone(s.Spec.ClusterSets)
	for binding := range h.bindings.In(s.Namespace) {
		if s.asksFor(binding.Name) {
			mayUse = append(mayUse, binding.Name)
		}
	}
	for _, name := range mayUse {
		if doubt := h.sets.Doubt(object.Key{Name: name}); doubt != "" {
			return usable, doubt
		}
	}
	return usable, ""
}

// evidentlyBound stands in for a binding that was not collected, as in the
// dump that support asks for.
func (h *hub) evidentlyBound(s *schedule, set *clusterSet) bool {
	if names := s.setNames(); len(names) == 1 && names[0] == set.Name {
		return true
	}
	return set.exclusive && h.membersOf(set).IntersectionCardinality(s.decided.has) > 0
}

func (h *hub) membersOf(set *clusterSet) *bitset.BitSet {
	if h.members[set] == nil {
		h.members[set] = h.byLabel.match(set.selector)
	}
	return h.members[set]
}

func anyKey(object.Key) bool { return true }

// incomplete says why a table may lack an object that matters.
func incomplete(table *snapshot.Table, namespace string, matters func(object.Key) bool) string {
	if gap := table.Gap(namespace); gap != "" {
		return gap
	}
	for _, entry := range table.Malformed() {
		if matters(entry.Base().Key) {
			return entry.Problem()
		}
	}
	return ""
}
