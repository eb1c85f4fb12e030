package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

func defineChecksFlag(clause *kingpin.CmdClause) *kingpin.FlagClause {
	return clause.Flag("checks", "File or directory of your own checks. Repeatable.").PlaceHolder("FILE|DIR")
}

// loadAny is for `serve`, whose ConfigMap of checks may be filled later.
func loadAny(loader *custom.Loader) (*custom.Set, error) {
	if slices.ContainsFunc(loader.Paths, func(path string) bool { return path == loneDash || path == "-" || path == "" }) {
		return nil, errors.New("--checks takes a file, or a directory of .yaml and .yml files; it does not read standard input")
	}
	return loader.Load()
}

// loadSome is for the commands that run once, where an empty --checks is a mistake.
func loadSome(loader *custom.Loader) (*custom.Set, error) {
	own, err := loadAny(loader)
	if err == nil && len(loader.Paths) > 0 && len(own.Inputs()) == 0 {
		err = fmt.Errorf("there is no .yaml or .yml file of checks in %s", strings.Join(loader.Paths, ", "))
	}
	return own, err
}

// newLoader keeps users' checks from the names of the built-in ones, even of those that are not running.
func newLoader(paths []string, running check.Suite) *custom.Loader {
	builtIn := collectors.Default()
	return &custom.Loader{Paths: paths, Admit: func(added, earlier *custom.Set) error {
		if len(added.Rows) == 0 {
			return admitCheck(added.Checks()[0], earlier.Checks(), builtIn)
		}
		if !slices.ContainsFunc(running.Collectors, takesRows) {
			return errors.New("a row needs the progress collector, which is turned off")
		}
		return admitRow(added.Rows[0], earlier.Rows, builtIn)
	}}
}

func takesRows(c *check.Collector) bool { return c.WithRows != nil }

func admitCheck(c *check.Check, earlier []*check.Check, builtIn check.Suite) error {
	switch {
	case slices.ContainsFunc(slices.Concat(builtIn.Checks(), earlier), func(other *check.Check) bool { return other.ID == c.ID }):
		return fmt.Errorf("id %s is taken by another check", c.ID)
	case slices.ContainsFunc(metrics.FamiliesOf(builtIn), func(family *check.Gauge) bool { return family.Name == c.Metric() }):
		return fmt.Errorf("id %s gives the metric %s, which is taken", c.ID, c.Metric())
	}
	if name, taken := alerts.Clash(append(alerts.BuiltIn(builtIn.Checks()), alerts.Custom(append(slices.Clip(earlier), c))...)); taken {
		return fmt.Errorf("id %s gives the alert %s, which is taken", c.ID, name)
	}
	return nil
}

func admitRow(row *check.Row, earlier []*check.Row, builtIn check.Suite) error {
	kind, progress := row.Objects.Kind, builtIn.Collectors[slices.IndexFunc(builtIn.Collectors, takesRows)]
	sameKind := func(in *snapshot.Input) bool { return in.Kind.Group == kind.Group && in.Kind.Name == kind.Name }
	switch {
	case slices.ContainsFunc(progress.Inputs(), sameKind):
		return fmt.Errorf("%s has a built-in row; --progress.limit changes its limits", row.Label())
	case slices.ContainsFunc(earlier, func(other *check.Row) bool { return sameKind(other.Objects.Input) }):
		return fmt.Errorf("%s already has a row", row.Label())
	default:
		return nil
	}
}
