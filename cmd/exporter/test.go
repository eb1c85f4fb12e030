package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/internal/checktest"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// testRun is the tally of one `fleetdrift test`.
type testRun struct {
	flags          *suiteFlags
	passed, failed int
	// faults are the files and tests that could not be run. The others still are.
	faults []error
	// tried says, for each kind that the check files name, whether any test had an object of it.
	tried map[string]bool
}

func defineTest(clause *kingpin.CmdClause) command {
	run := &testRun{flags: defineSuiteFlags(clause), tried: map[string]bool{}}
	paths := clause.Arg("path", "Test file, or a directory to search for files that end in .test.yaml.").Required().Strings()

	return func(ctx context.Context) (int, error) {
		if slices.Contains(*paths, loneDash) {
			return 0, errors.New("test takes files and directories; it does not read standard input")
		}
		run.flags.optOut(false)
		for _, path := range *paths {
			files, err := checktest.Files(path)
			run.faults = append(run.faults, err)
			for _, file := range files {
				run.file(ctx, file)
			}
		}
		if run.passed+run.failed > 0 {
			fmt.Printf("\n%d passed, %d failed\n", run.passed, run.failed)
		}
		if maps.DeleteFunc(run.tried, func(_ string, tried bool) bool { return tried }); len(run.tried) > 0 {
			fmt.Println("Note: no test has an object of these kinds, which may be misspelt:", strings.Join(slices.Sorted(maps.Keys(run.tried)), ", "))
		}
		return min(run.failed, 1), errors.Join(run.faults...)
	}
}

func (r *testRun) file(ctx context.Context, name string) {
	tests, err := checktest.Load(name)
	r.faults = append(r.faults, err)
	for _, t := range tests {
		switch differences, err := r.test(ctx, t); {
		case err != nil:
			r.fault(err)
		case len(differences) == 0:
			r.passed++
			fmt.Println("ok   ", quote.Visible(t.String()))
		default:
			r.failed++
			fmt.Println("FAIL ", quote.Visible(t.String()))
			for _, difference := range differences {
				fmt.Println("      " + quote.Visible(difference))
			}
		}
	}
}

// fault names a bad check file once, however many tests use it.
func (r *testRun) fault(err error) {
	if !slices.ContainsFunc(r.faults, func(known error) bool { return known != nil && known.Error() == err.Error() }) {
		r.faults = append(r.faults, err)
	}
}

func (r *testRun) test(ctx context.Context, t *checktest.Test) (differences []string, err error) {
	flags := *r.flags
	flags.checks = new(slices.Concat(*r.flags.checks, t.CheckFiles))
	selected, err := flags.build(loadSome)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", t, err)
	}
	if err != nil {
		return nil, err
	}
	var own []string
	for _, c := range selected.suite.Checks() {
		if slices.Contains(selected.own.Checks(), c) || c.Generic && len(selected.own.Rows) > 0 {
			own = append(own, c.ID)
		}
	}
	result, err := t.Run(ctx, selected.suite, selected.ignore, own)
	if err != nil {
		return nil, err
	}
	for _, in := range selected.own.Inputs() {
		r.tried[in.Kind.Name] = r.tried[in.Kind.Name] || result.Tables[in].Len() > 0
	}
	return result.Differences, nil
}
