package checktest

import (
	"bytes"
	"context"
	"encoding/json/v2"
	"errors"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/dump"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// Named returns the ids of the checks that the test expects a state or a finding of.
func (t *Test) Named() []string {
	ids := slices.Collect(maps.Keys(t.States))
	for _, f := range t.Findings {
		ids = append(ids, f.Check)
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// Result is what came of a test.
type Result struct {
	// Differences is empty if it passed.
	Differences []string
	// Tables are the objects that it had.
	Tables snapshot.Tables
}

// Run judges the test's objects. The checks in own are compared even if the test
// does not name them. An error means that the test could not be run.
func (t *Test) Run(ctx context.Context, suite check.Suite, ignore evaluate.Silences, own []string) (*Result, error) {
	if len(t.Named())+len(own) == 0 {
		return nil, t.faultf(0, "it expects nothing; name a check in checkFiles, states or findings")
	}
	for _, id := range t.Named() {
		if !slices.ContainsFunc(suite.Checks(), func(c *check.Check) bool { return c.ID == id }) {
			return nil, t.faultf(t.States[id].Line, "no check that runs has the id %q", id)
		}
	}
	tables, err := t.read(ctx, suite.Inputs())
	if err != nil {
		return nil, t.faultf(0, "%w", err)
	}

	// The test sees what users and their programs see.
	var text bytes.Buffer
	var got Report
	if err := evaluate.Once(suite, tables, ignore, t.Time()).WriteJSON(&text, report.Filter{}); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text.Bytes(), &got); err != nil {
		return nil, err
	}
	return &Result{append(t.CompareStates(got, own), t.CompareFindings(got, own)...), tables}, nil
}

func (t *Test) read(ctx context.Context, inputs []*snapshot.Input) (snapshot.Tables, error) {
	paths, inline := t.ObjectFiles, []byte(nil)
	if len(t.Objects.Content) > 0 {
		paths, inline = append(slices.Clip(paths), dump.Stdin), strictyaml.Encode(list{"v1", "List", &t.Objects})
	}
	files := dump.New(paths, bytes.NewReader(inline))
	files.At, files.Whole = t.Time(), t.WholeCluster
	tables, err := files.Read(ctx, inputs)
	return tables, errors.Join(err, files.Err())
}

type list struct {
	APIVersion string     `yaml:"apiVersion"`
	Kind       string     `yaml:"kind"`
	Items      *yaml.Node `yaml:"items"`
}
