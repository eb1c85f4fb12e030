package custom

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// maxFileSize is also the most that a ConfigMap holds.
const maxFileSize = 1 << 20

// Loader reads users' checks, again and again. It is not safe for concurrent use.
type Loader struct {
	// Paths are files, or directories of .yaml and .yml files.
	Paths []string
	// Admit refuses a check whose names clash with those of the earlier ones, or with built-in ones.
	Admit func(c *check.Check, earlier []*check.Check) error

	// loaded is the last good set. A file that has not changed keeps its
	// collectors, so its kinds are not listed again.
	loaded map[string]*checkFile
}

type checkFile struct {
	content    []byte
	collectors []*check.Collector
	lines      []int
}

// Load returns a collector for each check, so that each runs only when its own
// inputs change, and whether anything differs from the last good load.
func (l *Loader) Load() (collectors []*check.Collector, changed bool, err error) {
	names, err := l.fileNames()
	if err != nil {
		return nil, false, err
	}
	files := map[string]*checkFile{}
	var earlier []*check.Check
	var faults []error
	admitted := true // while every file so far is of the last good set, as at nearly every poll
	for _, name := range names {
		file, err := l.loadFile(name)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		files[name], collectors = file, append(collectors, file.collectors...)
		if admitted = admitted && file == l.loaded[name]; admitted {
			earlier = append(earlier, check.Suite{Collectors: file.collectors}.Checks()...)
			continue
		}
		for i, collector := range file.collectors {
			if err := l.Admit(collector.Checks[0], earlier); err != nil {
				faults = append(faults, &strictyaml.Error{File: name, Line: file.lines[i], Cause: err})
			} else {
				earlier = append(earlier, collector.Checks[0])
			}
		}
	}
	if len(faults) > 0 {
		return nil, false, errors.Join(faults...)
	}
	changed, l.loaded = !maps.Equal(files, l.loaded), files
	return collectors, changed, nil
}

// Files returns the text of the last good set, under names that can be the keys of a ConfigMap.
func (l *Loader) Files() map[string]string {
	files := map[string]string{}
	for i, path := range slices.Sorted(maps.Keys(l.loaded)) {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		files[fmt.Sprintf("%d-%s.yaml", i+1, notInKeys.ReplaceAllString(name, "-"))] = strictyaml.UTF8(l.loaded[path].content)
	}
	return files
}

var notInKeys = regexp.MustCompile(`[^\w.-]+`)

func (l *Loader) fileNames() (names []string, err error) {
	for _, path := range l.Paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			names = append(names, filepath.Clean(path)) // reading it tells what is wrong
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			// Editors, and the kubelet in a ConfigMap, keep their own files behind a dot.
			if name := entry.Name(); !strings.HasPrefix(name, ".") && slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(name)) {
				names = append(names, filepath.Join(path, name))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names))), nil
}

func (l *Loader) loadFile(name string) (*checkFile, error) {
	content, err := readBounded(name)
	if err != nil {
		return nil, err
	}
	if known := l.loaded[name]; known != nil && bytes.Equal(known.content, content) {
		return known, nil
	}
	specs, err := strictyaml.Decode(name, content, func() *Spec { return new(Spec) })
	if err == nil && len(specs) == 0 {
		err = fmt.Errorf("%s: it holds no check", name) // as while an editor is saving it
	}
	file := &checkFile{content: content}
	for _, spec := range specs {
		compiled, fault := compile(name, spec)
		err = errors.Join(err, fault)
		file.collectors = append(file.collectors, &check.Collector{Name: compiled.ID, Checks: []*check.Check{compiled}})
		file.lines = append(file.lines, spec.ID.Line)
	}
	return file, err
}

func readBounded(name string) ([]byte, error) {
	file, err := os.Open(name) //nolint:gosec // the user names the files to read
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(content) > maxFileSize {
		return nil, fmt.Errorf("%s: it is larger than the limit of 1 MiB", name)
	}
	return content, err
}
