package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/collectors/placement"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

func defineExplain(clause *kingpin.CmdClause) command {
	output, source := defineOutputFlag(clause), defineSourceFlags(clause)
	clause.Flag("from", pathsHelp+" Repeatable.").PlaceHolder("PATH").StringsVar(&source.paths)
	path := clause.Arg("placement", "NAMESPACE/NAME of the placement.").Required().String()
	clusterName := clause.Arg("cluster", "The one cluster to explain. By default, all.").String()

	return func(ctx context.Context) (int, error) {
		namespace, name, _ := strings.Cut(*path, "/")
		if namespace == "" || name == "" {
			return 0, fmt.Errorf("%q is not NAMESPACE/NAME", *path)
		}
		inputs := placement.ExplainInputs()
		read, err := source.read(ctx, inputs)
		if err != nil {
			return 0, err
		}
		explanation, err := placement.Explain(snapshot.New(read.tables, inputs, read.now()), object.Key{Namespace: namespace, Name: name}, *clusterName)
		if err != nil {
			return 0, errors.Join(read.broken, err)
		}
		explanation.Notes = append(explanation.Notes, read.notes...)
		if *output == outputJSON {
			err = report.EncodeJSON(os.Stdout, explanation)
		} else {
			err = explanation.WriteText(os.Stdout)
		}
		return 0, errors.Join(read.broken, err)
	}
}
