package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/terminal"
)

const (
	outputJSON     = "json"
	outputMarkdown = "markdown"
)

var errNothingExamined = errors.New("no object was examined, so nothing can be called healthy")

func defineOutputFlag(clause *kingpin.CmdClause, more ...string) *string {
	formats := append([]string{"text", outputJSON}, more...)
	return clause.Flag("output", "Format: "+strings.Join(formats, ", ")+".").Short('o').Default("text").Enum(formats...)
}

// verdictFlags are those of the commands that print findings and may fail on them.
type verdictFlags struct {
	output *string
	all    bool
	failOn check.Severity
}

func defineVerdictFlags(clause *kingpin.CmdClause) *verdictFlags {
	f := &verdictFlags{output: defineOutputFlag(clause, outputMarkdown)}
	clause.Flag("all", "Print every finding, and not only what fits two screens. JSON always does.").BoolVar(&f.all)
	clause.Flag("fail-on", "Least severity that gives exit status 1: info, warning or critical.").
		Default("warning").HintOptions("info", "warning", "critical").SetValue(&f.failOn)
	return f
}

func (f *verdictFlags) options() terminal.Options {
	return terminal.Options{Markdown: *f.output == outputMarkdown, All: f.all}
}

// judgement is one look at a cluster or a dump, and the report on it.
type judgement struct {
	*reading
	*report.Report
}

func (s *selection) judge(ctx context.Context, source *sourceFlags) (judgement, error) {
	read, err := source.read(ctx, s.suite.Inputs())
	if err != nil {
		return judgement{}, err
	}
	result := evaluate.Once(s.suite, read.tables, s.ignore, read.now())
	result.Notes, result.Losses = slices.Concat(s.notes, read.notes, result.Notes), read.losses
	return judgement{read, result}, nil
}

// judgeOnce is for the commands that look at only one source.
func (f *suiteFlags) judgeOnce(ctx context.Context, source *sourceFlags) (judgement, error) {
	selected, err := f.buildOnce()
	if err != nil {
		return judgement{}, err
	}
	return selected.judge(ctx, source)
}

// failure is why the exit status has to be 2, whatever was found.
func (j judgement) failure() error {
	if !j.ExaminedAnything() {
		return errors.Join(j.broken, errNothingExamined)
	}
	return j.broken
}

func defineCheck(clause *kingpin.CmdClause) command {
	flags := defineVerdictFlags(clause)
	var filter report.Filter
	clause.Flag("cluster", "Report only on this managed cluster. Repeatable.").PlaceHolder("NAME").StringsVar(&filter.Clusters)
	clause.Flag("show-ignored", "List the silenced findings too. They never change the exit status.").BoolVar(&filter.WithSilenced)
	source, suiteFlags := defineSourceFlags(clause), defineSuiteFlags(clause)
	clause.Arg("path", pathsHelp).StringsVar(&source.paths)

	return func(ctx context.Context) (int, error) {
		j, err := suiteFlags.judgeOnce(ctx, source)
		if err != nil {
			return 0, err
		}
		for _, cluster := range filter.Clusters {
			if err := j.RequireCluster(cluster); err != nil { // A misspelt name must not pass for a healthy cluster.
				return 0, errors.Join(j.broken, err)
			}
		}
		if *flags.output == outputJSON {
			err = j.WriteJSON(os.Stdout, filter)
		} else {
			err = terminal.WriteReport(os.Stdout, j.Report, filter, flags.options())
		}
		return int(j.Verdict(j.Groups(filter), flags.failOn)), errors.Join(j.failure(), err)
	}
}
