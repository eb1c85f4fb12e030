package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/collectors/placement"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/terminal"
)

type explanation interface {
	AddNotes([]string)
	WriteText(io.Writer) error
}

func defineExplainPlacement(clause *kingpin.CmdClause) command {
	return defineExplain(clause, "placement", placement.ExplainInputs(), placement.Explain)
}

func defineExplainRegistry(clause *kingpin.CmdClause) command {
	return defineExplain(clause, "registry", placement.ExplainRegistryInputs(), placement.ExplainRegistry)
}

func defineExplain[E explanation](
	clause *kingpin.CmdClause, subject string, inputs []*snapshot.Input, explain func(*snapshot.Snapshot, object.Key, string) (E, error),
) command {
	output, source := defineOutputFlag(clause), defineSourceFlags(clause)
	source.defineFrom(clause)
	path := clause.Arg(subject, "NAMESPACE/NAME of the "+subject+".").Required().String()
	clusterName := clause.Arg("cluster", "The one cluster to explain. By default, all.").String()

	return func(ctx context.Context) (int, error) {
		namespace, name, _ := strings.Cut(*path, "/")
		if namespace == "" || name == "" {
			return 0, fmt.Errorf("%q is not NAMESPACE/NAME", *path)
		}
		read, err := source.read(ctx, inputs)
		if err != nil {
			return 0, err
		}
		explained, err := explain(snapshot.New(read.tables, inputs, read.now()), object.Key{Namespace: namespace, Name: name}, *clusterName)
		if err != nil {
			return 0, errors.Join(read.broken, err)
		}
		explained.AddNotes(read.notes)
		if *output == outputJSON {
			err = report.EncodeJSON(os.Stdout, &explained)
		} else {
			err = explained.WriteText(os.Stdout)
		}
		return 0, errors.Join(read.broken, err)
	}
}

func defineExplainCluster(clause *kingpin.CmdClause) command {
	output, source, suiteFlags := defineOutputFlag(clause), defineSourceFlags(clause), defineSuiteFlags(clause)
	source.defineFrom(clause)
	name := clause.Arg("cluster", "The name of the managed cluster.").Required().String()

	return func(ctx context.Context) (int, error) {
		j, err := suiteFlags.judgeOnce(ctx, source)
		if err != nil {
			return 0, err
		}
		story, err := j.StoryOf(*name)
		switch {
		case err != nil:
		case *output == outputJSON:
			err = story.WriteJSON(os.Stdout)
		default:
			err = terminal.WriteStory(os.Stdout, j.Report, story)
		}
		return 0, errors.Join(j.broken, err)
	}
}
