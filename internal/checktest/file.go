// Package checktest runs test files, which give some objects and say what the checks have to find in them.
package checktest

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// Test is one YAML document of a test file. The JSON Schema is generated from these tags.
type Test struct {
	Name         strictyaml.Text            `yaml:"name" json:"name,omitzero" jsonschema:"What the test shows."`
	CheckFiles   []string                   `yaml:"checkFiles" json:"checkFiles,omitzero" jsonschema:"Files or directories of your own checks, relative to the test file. All their findings are compared."`
	ObjectFiles  []string                   `yaml:"objectFiles" json:"objectFiles,omitzero" jsonschema:"Anything that fleetdrift check reads, relative to the test file."`
	Objects      yaml.Node                  `yaml:"objects" json:"objects,omitzero" jsonschema:"Objects, written out in the test."`
	WholeCluster bool                       `yaml:"wholeCluster" json:"wholeCluster,omitzero" jsonschema:"The objects are all that the cluster has. Otherwise a kind without objects counts as not collected."`
	At           strictyaml.Text            `yaml:"at" json:"at" jsonschema:"The time to judge at, such as 2026-05-04T05:00:00Z."`
	States       map[string]strictyaml.Text `yaml:"states" json:"states,omitzero" jsonschema:"The state of a check, by its id. The findings of each are compared."`
	Findings     []Finding                  `yaml:"findings" json:"findings,omitzero" jsonschema:"Every finding of the checks that are compared."`

	file string
}

// Finding has the keys of a finding in the JSON of `check`. Of an expected one, only Check and Labels are required.
type Finding struct {
	Check    string            `yaml:"check" json:"check" jsonschema:"The id of the check."`
	Labels   map[string]string `yaml:"labels" json:"labels" jsonschema:"Every label that is not empty."`
	Severity string            `yaml:"severity,omitempty" json:"severity,omitzero" jsonschema:"info, warning or critical."`
	Since    string            `yaml:"since,omitempty" json:"since,omitzero" jsonschema:"When the finding began, or unknown."`
	Pending  *bool             `yaml:"pending,omitempty" json:"pending,omitzero" jsonschema:"Whether it is still too young to alert."`
	Message  string            `yaml:"message,omitempty" json:"message,omitzero" jsonschema:"A part of the message."`
}

// undated is the since of a finding that the objects do not date.
const undated = "unknown"

// Files returns a file itself, or the test files at any depth below a directory.
func Files(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // Reading it tells what is wrong.
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".test.yaml") || strings.HasSuffix(name, ".test.yml") {
			files = append(files, filepath.Join(path, name))
		}
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: it has no file whose name ends in .test.yaml", path)
	}
	return files, err
}

// Load returns the tests of a file. Their paths no longer depend on where the file is.
func Load(file string) ([]*Test, error) {
	content, err := strictyaml.ReadFile(file)
	if err != nil {
		return nil, err
	}
	tests, err := strictyaml.Decode(file, content, func() *Test { return &Test{file: file} })
	if err == nil && len(tests) == 0 {
		err = fmt.Errorf("%s: it holds no test", file)
	}
	for _, t := range tests {
		t.resolve(t.CheckFiles)
		t.resolve(t.ObjectFiles)
		err = errors.Join(err, t.validate())
	}
	if err != nil {
		return nil, err
	}
	return tests, nil
}

func (t *Test) resolve(paths []string) {
	for i, path := range paths {
		if !filepath.IsAbs(path) {
			paths[i] = filepath.Join(filepath.Dir(t.file), path)
		}
	}
}

// Time is the time to judge at.
func (t *Test) Time() time.Time { return object.ParseTime(t.At.Value).Time }

// String says where the test is, and what it is called.
func (t *Test) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s:%d: %s", t.file, t.line(), strings.TrimSpace(t.Name.Value)), ": ")
}

func (t *Test) line() int { return cmp.Or(t.Name.Line, t.At.Line, t.Objects.Line) }

// faultf takes the line 0 for the test's own.
func (t *Test) faultf(line int, format string, args ...any) error {
	return &strictyaml.Error{File: t.file, Line: cmp.Or(line, t.line()), Cause: fmt.Errorf(format, args...)}
}

func (t *Test) validate() error {
	var faults []error
	if t.Time().IsZero() {
		faults = append(faults, t.faultf(t.At.Line, "at has to be a date with a time and a zone, such as 2026-05-04T05:00:00Z"))
	}
	if !t.Objects.IsZero() && t.Objects.Kind != yaml.SequenceNode {
		faults = append(faults, t.faultf(t.Objects.Line, "objects is not a list"))
	} else if len(t.Objects.Content)+len(t.ObjectFiles) == 0 {
		faults = append(faults, t.faultf(0, "objects or objectFiles is required"))
	}
	for _, id := range t.Named() {
		if state, given := t.States[id]; given && !slices.Contains(check.States, check.State(state.Value)) {
			faults = append(faults, t.faultf(state.Line, "the state %q is not ok, not_applicable, partial or blind", state.Value))
		}
	}
	for i, f := range t.Findings {
		if err := f.validate(); err != nil {
			faults = append(faults, t.faultf(0, "finding %d: %v", i+1, err))
		}
	}
	return errors.Join(faults...)
}

func (f Finding) validate() error {
	switch {
	case f.Check == "" || f.Labels[check.LabelName] == "" || f.Labels[check.LabelReason] == "":
		return errors.New("check, labels.name and labels.reason are required")
	case f.Since != undated && object.ParseTime(f.Since).Garbled:
		return fmt.Errorf("since %q is neither a time such as 2026-05-04T05:00:00Z nor %s", f.Since, undated)
	case f.Severity != "":
		return new(check.Severity).Set(f.Severity)
	default:
		return nil
	}
}
