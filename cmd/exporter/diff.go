package main

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/terminal"
)

func defineDiff(clause *kingpin.CmdClause) command {
	flags, suiteFlags := defineVerdictFlags(clause), defineSuiteFlags(clause)
	sides := [2]*sourceFlags{{paths: make([]string, 1), ownTime: true}, {paths: make([]string, 1), ownTime: true}}
	for i, name := range []string{"old", "new"} {
		clause.Flag(name+"-at", "Time to judge the "+name+" dump at. By default it is the dump's own.").PlaceHolder("RFC3339").StringVar(&sides[i].at)
		clause.Arg(name, "The "+name+" dump: a file, directory, must-gather or archive.").Required().StringVar(&sides[i].paths[0])
	}

	return func(ctx context.Context) (int, error) {
		selected, err := suiteFlags.buildOnce()
		if err != nil {
			return 0, err
		}
		older, err := selected.judge(ctx, sides[0])
		if err != nil {
			return 0, err
		}
		before, brokenBefore := report.Side{Report: older.Report, Tables: older.tables}, older.broken
		before.ForgetObjects()
		newer, err := selected.judge(ctx, sides[1])
		if err != nil {
			return 0, err
		}
		changes := report.Compare(before, report.Side{Report: newer.Report, Tables: newer.tables})
		if *flags.output == outputJSON {
			err = changes.WriteJSON(os.Stdout)
		} else {
			err = terminal.WriteDiff(os.Stdout, changes, flags.options())
		}
		return int(newer.Verdict(slices.Values(changes.Appeared), flags.failOn)), errors.Join(brokenBefore, newer.failure(), err)
	}
}
