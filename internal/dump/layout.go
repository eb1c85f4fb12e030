package dump

import (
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

// location is what a path says about a file. Objects are known by their
// content; the path only tells what to skip, and what a broken file held.
type location struct {
	name string
	// askedFor marks a file that was named on the command line.
	askedFor bool
	// parts is the path within the directory or archive, or below a root's own folders.
	parts []string

	root             *folder // nil outside a root's two folders
	namespace, group string
	// hostedCluster is the folder of another cluster's dump that holds the file.
	hostedCluster string
	// written is when the file was, or zero if that is unknown.
	written time.Time

	packing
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
		at.root.namespaces[at.namespace] = true
	}
	// A folder that a person named could hold anything, so it is no group.
	if len(below) > 0 && (strings.Contains(below[0], ".") || below[0] == "core" || below[0] == "pods") {
		at.group = below[0]
	}
	at.parts = parts[len(folders)-len(below):]
	if slices.Equal(at.parts, []string{at.namespace + ".yaml"}) { // This is the Namespace itself.
		at.group, at.parts = "core", []string{namespacesFolder}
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

// role is what a file's name says about it.
type role int

const (
	noise role = iota
	timestampFile
	// A dumpFile is read wherever it is.
	dumpFile
	// A possibleDump is read only outside a root, where a person has put it.
	possibleDump
	// An unlabelled file is a possibleDump if it is an archive or starts like a dump.
	unlabelled
)

var (
	dumpName         = regexp.MustCompile(`(?i)\.(ya?ml|json)$`)
	possibleDumpName = regexp.MustCompile(`(?i)\.((ya?ml|json|jsonl|ndjson|txt|tar)(\.(gz|xz|bz2|zst))?|tgz|txz|tbz2?|zip|7z|rar)$`)
	unlabelledName   = regexp.MustCompile(`(?i)^[^.]+(\.(out|gz|xz|bz2|zst))?$|\.(\d+|part[\w-]*)$`)
	notesName        = regexp.MustCompile(`(?i)(\.(txt|md|rst|adoc|log)(\.gz)?|(^|/)(readme|license|notes))$`)
)

func (at location) role() role {
	switch name := filepath.Base(at.name); {
	case strings.HasPrefix(name, "._") || at.isPodFolder(): // macOS adds the former to archives.
		return noise
	case name == "timestamp":
		return timestampFile
	case dumpName.MatchString(name):
		return dumpFile
	case at.root == nil && possibleDumpName.MatchString(name):
		return possibleDump
	case at.root == nil && unlabelledName.MatchString(name):
		return unlabelled
	default:
		return noise
	}
}

var dumpStart = regexp.MustCompile(`^(\W*#.*\n)*\W*(apiVersion|kind)"?:`)

// mayBeADump looks at the start of a file that is not an archive.
func (at location) mayBeADump(start []byte) bool {
	return at.askedFor || at.role() != unlabelled || dumpStart.Match(start)
}

// mayBeNotes reports whether it is fine for the file to hold no object.
func (at location) mayBeNotes() bool { return notesName.MatchString(at.name) }

// isPodFolder recognises where the logs are, which are the bulk of a must-gather.
func (at location) isPodFolder() bool { return at.group == "pods" }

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
