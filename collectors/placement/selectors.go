package placement

import (
	"fmt"
	"slices"

	"github.com/bits-and-blooms/bitset"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
)

// unmet names the first requirement of a selector that fails, and the value that it fails on.
func unmet(ps kinds.Pairs, selector labels.Selector) string {
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		switch value, found := ps.Lookup(requirement.Key()); {
		case found && !requirement.Matches(labels.Set{requirement.Key(): value}):
			return fmt.Sprintf("%s (it is %q)", spell(&requirement), value)
		case !found && !requirement.Matches(labels.Set{}):
			return fmt.Sprintf("%s (it is absent)", spell(&requirement))
		}
	}
	return selector.String()
}

// spell leaves out a long list of values, which explain would repeat for every cluster.
func spell(requirement *labels.Requirement) string {
	const mostValues = 20
	if values := len(requirement.ValuesUnsorted()); values > mostValues {
		return fmt.Sprintf("%s %s (%d values)", requirement.Key(), requirement.Operator(), values)
	}
	return requirement.String()
}

// selectorIndex holds selectors against the labels, or the claims, of all
// clusters at once. A requirement then costs as much as the clusters that have
// its values, and not as much as the fleet.
type selectorIndex struct {
	size    uint
	columns map[string]*column
}

// column is the clusters that have one key.
type column struct {
	present *bitset.BitSet
	byValue map[string][]uint
}

// newSelectorIndex indexes only the keys that the selectors use, in one pass over the clusters.
func newSelectorIndex(clusters []*kinds.ManagedCluster, pairsOf func(*kinds.ManagedCluster) kinds.Pairs, selectors []labels.Selector) *selectorIndex {
	x := &selectorIndex{size: uint(len(clusters)), columns: map[string]*column{}}
	for _, selector := range selectors {
		requirements, _ := selector.Requirements()
		for _, requirement := range requirements {
			if x.columns[requirement.Key()] == nil {
				x.columns[requirement.Key()] = &column{present: new(bitset.BitSet), byValue: map[string][]uint{}}
			}
		}
	}
	if len(x.columns) == 0 {
		return x
	}
	for i := range x.size {
		for _, pair := range slices.Backward(pairsOf(clusters[i])) { // Of two claims with one name, the last counts.
			if c := x.columns[pair.Name]; c != nil && !c.present.Test(i) {
				c.present.Set(i)
				c.byValue[pair.Value] = append(c.byValue[pair.Value], i)
			}
		}
	}
	return x
}

// match returns the clusters that a selector picks.
func (x *selectorIndex) match(selector labels.Selector) *bitset.BitSet {
	matching := bitset.New(x.size)
	requirements, selectsAny := selector.Requirements()
	if !selectsAny {
		return matching
	}
	matching.SetAll()
	for _, requirement := range requirements {
		c := x.columns[requirement.Key()]
		switch requirement.Operator() {
		case selection.Exists:
			matching.InPlaceIntersection(c.present)
		case selection.DoesNotExist:
			matching.InPlaceDifference(c.present)
		case selection.NotIn:
			matching.InPlaceDifference(x.having(c, requirement.ValuesUnsorted()))
		default: // A LabelSelector has only In and Equals besides.
			matching.InPlaceIntersection(x.having(c, requirement.ValuesUnsorted()))
		}
	}
	return matching
}

func (x *selectorIndex) having(c *column, values []string) *bitset.BitSet {
	clusters := bitset.New(x.size)
	for _, value := range values {
		// A value can be repeated any number of times, and then has to cost only once.
		if members := c.byValue[value]; len(members) > 0 && !clusters.Test(members[0]) {
			for _, i := range members {
				clusters.Set(i)
			}
		}
	}
	return clusters
}
