package dump

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// source is a file that objects came from.
type source struct {
	name    string
	root    *folder // It is nil outside a root.
	trees   trees
	written time.Time
}

// coverage is where the objects of one kind were found, which decides what their absence proves.
type coverage struct {
	roots map[*folder]bool
	loose map[*source]bool
}

func (c *coverage) add(from *source) {
	if from.root != nil {
		c.roots[from.root] = true
	} else {
		c.loose[from] = true
	}
}

// gaps returns a table's Gaps. A file that a person dumped is taken to cover
// every namespace. A root covers those that it has anything of, and an
// Insights archive, which holds only some objects, covers none.
func (c *coverage) gaps(kind object.Kind) func(namespace string) string {
	for from := range c.loose {
		if !from.trees.inInsights(from.name) {
			return nil
		}
	}
	roots := slices.Collect(maps.Keys(c.roots))
	return func(namespace string) string {
		switch {
		case len(roots) == 0:
			return "an Insights archive may not hold all " + kind.String()
		case namespace == "" || slices.ContainsFunc(roots, func(root *folder) bool { return root.namespaces[namespace] }):
			return ""
		default:
			return fmt.Sprintf("%s was not collected in namespace %s", kind, namespace)
		}
	}
}
