package dump

import (
	"iter"
	"path/filepath"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// folder is a directory that a gathering tool may have written.
type folder struct {
	// isRoot marks the root of an `oc adm inspect` tree, and isInsights that of an Insights archive.
	isRoot, isInsights bool
	// namespaces are those that a root has anything of.
	namespaces map[string]bool
	origin     object.Origin
	taken      period
	// retaken is set if joined archives hold a folder of this name from another time.
	retaken period
}

// trees holds the folders of one path, by name.
type trees map[string]*folder

func (t trees) at(name string) *folder {
	if t[name] == nil {
		t[name] = &folder{namespaces: map[string]bool{}}
	}
	return t[name]
}

// above yields the known folders that hold a file or folder, innermost first.
func (t trees) above(name string) iter.Seq2[string, *folder] {
	return func(yield func(string, *folder) bool) {
		for parent := filepath.Dir(name); parent != name; name, parent = parent, filepath.Dir(parent) {
			if f := t[parent]; f != nil && !yield(parent, f) {
				return
			}
		}
	}
}

// isGathered reports whether a tool wrote the file, rather than a person.
func (t trees) isGathered(name string) bool {
	for _, f := range t.above(name) {
		if f.isRoot || f.isInsights {
			return true
		}
	}
	return false
}
