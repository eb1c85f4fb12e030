// Command exporter is fleetdrift: it finds where the control-plane objects of
// an OpenShift or ACM fleet contradict each other.
package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// exitError is the status for a usage error or an input that cannot be read.
const exitError = 2

// command runs once the command line is parsed, and returns the exit status.
type command func(context.Context) (int, error)

func main() {
	status, err := run(os.Args[1:])
	if err != nil {
		for line := range strings.Lines(err.Error()) {
			fmt.Fprintln(os.Stderr, "fleetdrift:", quote.Terminal(strings.TrimSuffix(line, "\n")))
		}
		status = exitError
	}
	os.Exit(status)
}

func run(args []string) (int, error) {
	kingpin.EnableFileExpansion = false // "@name" is a file to check, not more arguments
	app := kingpin.New("fleetdrift", "Finds where the control-plane objects of an OpenShift or ACM fleet contradict each other.")
	app.Version(buildDescription()).UsageWriter(os.Stdout).HelpFlag.Short('h')

	commands := map[string]command{}
	register := func(clause *kingpin.CmdClause, define func(*kingpin.CmdClause) command) {
		commands[clause.FullCommand()] = define(clause)
	}
	register(app.Command("serve", "Export findings as metrics, and show them on a page.").Default(), defineServe)
	register(app.Command("check", "Print the findings once. Exits 1 if there are any, 3 if it could not tell, 2 on an error."), defineCheck)
	register(app.Command("explain", "Explain a decision.").
		Command("placement", "Say why a placement has each cluster, or does not."), defineExplain)

	chosen, err := app.Parse(args)
	if err != nil {
		return 0, fmt.Errorf("%w; see fleetdrift --help", err)
	}
	return commands[chosen](context.Background())
}
