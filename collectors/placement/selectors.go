package placement

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
)

// unmet names the first requirement of a selector that fails, and the value that it fails on.
func unmet(ps kinds.Pairs, selector labels.Selector) string {
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		switch value, found := ps.Lookup(requirement.Key()); {
		case found && !requirement.Matches(labels.Set{requirement.Key(): value}):
			return fmt.Sprintf("%s (it is %q)", &requirement, value)
		case !found && !requirement.Matches(labels.Set{}):
			return fmt.Sprintf("%s (it is absent)", &requirement)
		}
	}
	return selector.String()
}

// selectorIndex holds selectors against the labels, or the claims, of all
// clusters at once. Thousands of clusters have few distinct values of a key, so
// a requirement is tested on each value rather than on each cluster.
type selectorIndex struct {
	clusters []*kinds.ManagedCluster
	pairsOf  func(*kinds.ManagedCluster) kinds.Pairs
	columns  map[string]*column
	// results are by the text of a selector, which many placements share.
	results map[string][]bool
}

// column is the clusters grouped by one key.
type column struct {
	// values holds the key alone. The first is for the clusters that lack it.
	values []labels.Set
	// valueOf is by the index of a cluster.
	valueOf []int
}

func newSelectorIndex(clusters []*kinds.ManagedCluster, pairsOf func(*kinds.ManagedCluster) kinds.Pairs) *selectorIndex {
	return &selectorIndex{clusters: clusters, pairsOf: pairsOf, columns: map[string]*column{}, results: map[string][]bool{}}
}

// match returns the selector's result by the index of a cluster.
func (x *selectorIndex) match(selector labels.Selector) []bool {
	requirements, selectsAny := selector.Requirements()
	if !selectsAny {
		return make([]bool, len(x.clusters))
	}
	text := selector.String()
	if known := x.results[text]; known != nil {
		return known
	}
	results := slices.Repeat([]bool{true}, len(x.clusters))
	x.results[text] = results
	for _, requirement := range requirements {
		column := x.column(requirement.Key())
		met := make([]bool, len(column.values))
		for i, value := range column.values {
			met[i] = requirement.Matches(value)
		}
		for i, value := range column.valueOf {
			results[i] = results[i] && met[value]
		}
	}
	return results
}

func (x *selectorIndex) column(key string) *column {
	if known := x.columns[key]; known != nil {
		return known
	}
	built, positions := &column{values: []labels.Set{nil}, valueOf: make([]int, len(x.clusters))}, map[string]int{}
	for i, c := range x.clusters {
		value, found := x.pairsOf(c).Lookup(key)
		if !found {
			continue
		}
		if positions[value] == 0 {
			positions[value], built.values = len(built.values), append(built.values, labels.Set{key: value})
		}
		built.valueOf[i] = positions[value]
	}
	x.columns[key] = built
	return built
}
