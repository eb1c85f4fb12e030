package dump

import (
	"bufio"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// The two folders that make their parent the root of an `oc adm inspect` tree.
const (
	clusterScopedFolder = "cluster-scoped-resources"
	namespacesFolder    = "namespaces"
)

// folder is a directory that is a root, holds a timestamp file, or both.
type folder struct {
	isRoot  bool
	origin  object.Origin
	takenAt time.Time
}

// trees holds the folders of all paths, by name.
type trees map[string]*folder

func (t trees) at(name string) *folder {
	if t[name] == nil {
		t[name] = new(folder)
	}
	return t[name]
}

func (t trees) underRoot(name string) bool {
	for parent := filepath.Dir(name); parent != name; name, parent = parent, filepath.Dir(parent) {
		if f := t[parent]; f != nil && f.isRoot {
			return true
		}
	}
	return false
}

// takenAt prefers the roots' own timestamps: others are by a workstation's clock.
func (t trees) takenAt() time.Time {
	latest := map[bool]time.Time{}
	for _, f := range t {
		if f.takenAt.After(latest[f.isRoot]) {
			latest[f.isRoot] = f.takenAt
		}
	}
	if !latest[true].IsZero() {
		return latest[true]
	}
	return latest[false]
}

// readTimestamps reads a file to which every inspect run appends Go's time.String().
func (f *folder) readTimestamps(content io.Reader) {
	for lines := bufio.NewScanner(content); lines.Scan(); {
		fields := strings.Fields(lines.Text())
		t, err := time.Parse("2006-01-02 15:04:05.999999999 -0700", strings.Join(fields[:min(3, len(fields))], " "))
		if err == nil && t.After(f.takenAt) {
			f.takenAt = t.UTC()
		}
	}
}

var managedFieldsKey = regexp.MustCompile(`\n {2,6}managedFields:\r?\n`)

// lookForManagedFields takes the one fact that a file of an unused group can give.
func (f *folder) lookForManagedFields(content io.Reader) {
	start, _ := io.ReadAll(io.LimitReader(content, 16<<10)) // an unreadable file proves nothing
	f.origin.ShowsManagedFields = f.origin.ShowsManagedFields || managedFieldsKey.Match(start)
}

// location is what a path says about a file. Objects are known by their
// content; the path only tells what to skip, and what a broken file held.
type location struct {
	name string
	// askedFor marks a file that was named on the command line.
	askedFor bool
	// parts is the path within the directory or archive.
	parts []string

	root             *folder // nil outside a root's two folders
	namespace, group string
	// hostedCluster is the folder of another cluster's dump that holds the file.
	hostedCluster string
}

func (t trees) locate(container, within string) location {
	within = path.Clean(strings.ReplaceAll(within, `\`, "/")) // as Windows writes in a zip
	parts := strings.Split(within, "/")
	nameOf := func(parts []string) string { return filepath.Join(container, path.Join(parts...)) }
	at := location{name: nameOf(parts), parts: parts}

	folders := parts[:len(parts)-1]
	i := rootIn(folders)
	if hosted := slices.IndexFunc(folders[:i], func(name string) bool { return strings.HasPrefix(name, "hostedcluster-") }); hosted >= 0 {
		at.hostedCluster = nameOf(folders[:hosted+1])
		return at
	}
	if i == len(folders) {
		return at
	}
	at.root = t.at(nameOf(folders[:i]))
	at.root.isRoot = true
	below := folders[i+1:]
	if folders[i] == namespacesFolder && len(below) > 0 {
		at.namespace, below = below[0], below[1:]
	}
	// A folder that a person named could hold anything, so it is no group.
	if len(below) > 0 && (strings.Contains(below[0], ".") || below[0] == "core" || below[0] == "pods") {
		at.group = below[0]
	}
	return at
}

// rootIn returns the index of a root's folder, or the length. Of several
// "namespaces" it takes the last, since a person's own folder may have that name.
func rootIn(folders []string) int {
	if i := slices.Index(folders, clusterScopedFolder); i >= 0 {
		return i
	}
	for i, name := range slices.Backward(folders) {
		if name == namespacesFolder {
			return i
		}
	}
	return len(folders)
}

var archiveName = regexp.MustCompile(`\.(tar|tgz|txz|zip|tar\.\w+)$`)

func (at location) isArchive() bool { return at.root == nil && archiveName.MatchString(at.name) }

// isPodFolder recognises where the logs are, which are the bulk of a must-gather.
func (at location) isPodFolder() bool { return at.group == "pods" }

func (at location) isTimestamp() bool { return filepath.Base(at.name) == "timestamp" }

func (at location) isManifestFile() bool {
	name := strings.ToLower(filepath.Base(at.name))
	return slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(name)) && !strings.HasPrefix(name, "._") && !at.isPodFolder()
}

// suggests reports whether the path is that of objects of a kind.
func (at location) suggests(kind object.Kind) bool {
	if at.group != "" && at.group != groupFolder(kind) || !at.mayHold(kind) {
		return false
	}
	return slices.ContainsFunc(at.parts, func(part string) bool {
		name, _, _ := strings.Cut(strings.ToLower(part), ".")
		return name == kind.Resource || name == strings.ToLower(kind.Name)
	})
}

// mayHold is false for the folder of a namespace that the kind is not read from.
func (at location) mayHold(kind object.Kind) bool {
	return at.namespace == "" || kind.Namespace == "" || at.namespace == kind.Namespace
}

func groupFolder(kind object.Kind) string {
	if kind.Group == "" {
		return "core"
	}
	return kind.Group
}
