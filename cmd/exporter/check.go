package main

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/terminal"
)

const outputJSON = "json"

var errNothingExamined = errors.New("no object was examined, so nothing can be called healthy")

func defineOutputFlag(clause *kingpin.CmdClause) *string {
	return clause.Flag("output", "Format: text or json.").Short('o').Default("text").Enum("text", outputJSON)
}

func defineCheck(clause *kingpin.CmdClause) command {
	output := defineOutputFlag(clause)
	var failOn check.Severity
	clause.Flag("fail-on", "Least severity that gives exit status 1: info, warning or critical.").
		Default("warning").HintOptions("info", "warning", "critical").SetValue(&failOn)
	var filter report.Filter
	clause.Flag("show-ignored", "List the silenced findings too. They never change the exit status.").BoolVar(&filter.WithSilenced)
	source, suiteFlags := defineSourceFlags(clause), defineSuiteFlags(clause)
	clause.Arg("path", pathsHelp).StringsVar(&source.paths)

	return func(ctx context.Context) (int, error) {
		suiteFlags.optOut(false)
		selected, err := suiteFlags.build(loadSome)
		if err != nil {
			return 0, err
		}
		suite := selected.suite()
		read, err := source.read(ctx, suite.Inputs())
		if err != nil {
			return 0, err
		}
		result := evaluate.Once(suite, read.tables, selected.ignore, read.now())
		result.Notes = slices.Concat(selected.notes, read.notes, result.Notes)
		if *output == outputJSON {
			err = result.WriteJSON(os.Stdout, filter)
		} else {
			err = terminal.WriteReport(os.Stdout, result, filter)
		}
		if !result.ExaminedAnything() {
			err = errors.Join(err, errNothingExamined)
		}
		return int(result.Verdict(failOn)), errors.Join(read.broken, err)
	}
}
