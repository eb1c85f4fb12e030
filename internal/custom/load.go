package custom

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// Set is what some check files hold. It is never changed.
type Set struct {
	// Collectors has one for each check, so that each runs only when its own inputs change.
	Collectors []*check.Collector
	Rows       []*check.Row
}

// Checks returns those of the collectors.
func (s *Set) Checks() []*check.Check { return check.Suite{Collectors: s.Collectors}.Checks() }

// Inputs returns all that the checks and the rows read.
func (s *Set) Inputs() []*snapshot.Input {
	inputs := check.Suite{Collectors: s.Collectors}.Inputs()
	for _, row := range s.Rows {
		inputs = append(inputs, row.Objects.Input)
	}
	return inputs
}

// Loader reads users' checks, again and again. It is not safe for concurrent use.
type Loader struct {
	// Paths are files, or directories of .yaml and .yml files.
	Paths []string
	// Admit, if it is set, refuses a check or a row that clashes with the earlier ones, or with what is built in.
	Admit func(added, earlier *Set) error

	// loaded has the files of the last good set. A file that has not changed
	// keeps its collectors and rows, so its kinds are not listed again.
	loaded map[string]*checkFile
	set    *Set
}

type checkFile struct {
	content     []byte
	definitions []definition
}

// definition is one check or one row.
type definition struct {
	Set
	line int
}

// Load returns the same pointer for as long as no file changes.
func (l *Loader) Load() (*Set, error) {
	names, err := l.fileNames()
	if err != nil {
		return nil, err
	}
	files := map[string]*checkFile{}
	for _, name := range names {
		file, fault := l.loadFile(name)
		if err = errors.Join(err, fault); fault == nil {
			files[name] = file
		}
	}
	if err == nil && l.set != nil && maps.Equal(files, l.loaded) {
		return l.set, nil
	}
	set, fault := l.gather(files)
	if err = errors.Join(err, fault); err != nil {
		return nil, err
	}
	l.loaded, l.set = files, set
	return set, nil
}

func (l *Loader) gather(files map[string]*checkFile) (_ *Set, faults error) {
	set := new(Set)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for _, d := range files[name].definitions {
			if l.Admit != nil {
				if err := l.Admit(&d.Set, set); err != nil {
					faults = errors.Join(faults, &strictyaml.Error{File: name, Line: d.line, Cause: err})
					continue
				}
			}
			set.Collectors, set.Rows = append(set.Collectors, d.Collectors...), append(set.Rows, d.Rows...)
		}
	}
	return set, faults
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
	content, err := strictyaml.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if known := l.loaded[name]; known != nil && bytes.Equal(known.content, content) {
		return known, nil
	}
	documents, err := strictyaml.Decode(name, content, func() *document { return new(document) })
	if err != nil && strings.Contains(filepath.Base(name), ".test.") {
		return nil, fmt.Errorf("%s: this looks like a test file; keep tests outside the directory of checks", name)
	}
	if err == nil && len(documents) == 0 {
		err = fmt.Errorf("%s: it holds no check", name) // as while an editor is saving it
	}
	file := &checkFile{content: content}
	for _, d := range documents {
		defined, fault := d.define(name)
		file.definitions, err = append(file.definitions, defined), errors.Join(err, fault)
	}
	return file, err
}

func (d *document) define(file string) (definition, error) {
	if d.Progress == nil {
		compiled, err := compile(file, &d.Spec)
		collector := &check.Collector{Name: compiled.ID, Checks: []*check.Check{compiled}, Notes: noteUnserved(compiled)}
		return definition{Collectors: []*check.Collector{collector}, line: d.ID.Line}, err
	}
	row, err := compileRow(file, d.Progress)
	if !reflect.ValueOf(d.Spec).IsZero() {
		cause := errors.New("progress takes no other key beside it; put a line with --- between a row and a check")
		err = errors.Join(err, &strictyaml.Error{File: file, Line: cmp.Or(d.ID.Line, d.Progress.Kind.Line), Cause: cause})
	}
	return definition{Rows: []*check.Row{row}, line: d.Progress.Kind.Line}, err
}

// noteUnserved is the only sign of a subject whose kind is misspelt, since its check is merely not applicable.
func noteUnserved(c *check.Check) func(*snapshot.Snapshot) []string {
	return func(s *snapshot.Snapshot) []string {
		if table := s.Table(c.Subjects[0]); table.Status == snapshot.NotServed {
			return []string{"the check " + c.ID + " judged nothing: " + table.Detail}
		}
		return nil
	}
}
