// Command exporter is fleetdrift: it finds what is stuck or contradictory in an OpenShift or ACM fleet.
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

// loneDash carries "-" past kingpin, which would make it "". No real argument can hold a NUL.
const loneDash = "\x00"

// command runs once the command line is parsed, and returns the exit status.
type command func(context.Context) (int, error)

func main() {
	status, err := run(os.Args[1:])
	if err != nil {
		for line := range strings.Lines(quote.Redact(err.Error())) {
			fmt.Fprintln(os.Stderr, "fleetdrift:", quote.Visible(strings.TrimSuffix(line, "\n")))
		}
		status = exitError
	}
	os.Exit(status)
}

func run(args []string) (int, error) {
	kingpin.EnableFileExpansion = false // "@name" is a file to check, not more arguments
	app := kingpin.New("fleetdrift", "Finds what is stuck or contradictory in an OpenShift or ACM fleet.")
	app.Version(buildDescription()).UsageWriter(os.Stdout).HelpFlag.Short('h')

	commands := map[string]command{}
	register := func(clause *kingpin.CmdClause, define func(*kingpin.CmdClause) command) {
		commands[clause.FullCommand()] = define(clause)
	}
	register(app.Command("serve", "Export findings as metrics, and show them on a page.").Default(), defineServe)
	register(app.Command("check", "Print the findings once. Exits 1 if there are any, 3 if it could not tell, 2 on an error."), defineCheck)
	register(app.Command("diff", "Say what changed between two dumps. Exits as check does, but only for findings that appeared."), defineDiff)
	register(app.Command("test", "Run test files, which say what checks have to find in some objects. Exits 1 if one fails."), defineTest)
	explain := app.Command("explain", "Explain a cluster or a decision.")
	register(explain.Command("cluster", "Tell one cluster's story: its install, placements, add-ons, policies and findings."), defineExplainCluster)
	register(explain.Command("placement", "Say why a placement has each cluster, or does not."), defineExplainPlacement)
	register(explain.Command("registry", "Say why clusters do not have the mirrors of an image registry."), defineExplainRegistry)
	register(app.Command("runbook", "Print an alert's runbook, or list them."), defineRunbook)
	generate := app.Command("generate", "Print manifests.")
	register(generate.Command("rules", "Print the alerting rules: the built-in ones, or those of --checks."), defineGenerateRules)
	register(generate.Command("rbac", "Print the rights that your own checks need."), defineGenerateRBAC)
	register(generate.Command("values", "Print the values that give the Helm chart your own checks, with their rights and alerts."), defineGenerateValues)
	register(app.Command("completion", "Print a script that completes commands and flags in a shell."), defineCompletion)

	for i, arg := range args {
		if arg == "-" {
			args[i] = loneDash
		}
	}
	chosen, err := app.Parse(args)
	if err != nil {
		return 0, fmt.Errorf("%w; see fleetdrift --help", err)
	}
	return commands[chosen](context.Background())
}
