package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/alerts"
)

func defineRunbook(clause *kingpin.CmdClause) command {
	name := clause.Arg("alert", "Name of the alert.").HintAction(alerts.RunbookNames).String()
	return func(context.Context) (int, error) {
		text, found := alerts.Runbook(*name)
		switch {
		case *name == "":
			text = []byte(strings.Join(alerts.RunbookNames(), "\n") + "\n")
		case !found:
			return 0, fmt.Errorf("there is no runbook %q; `fleetdrift runbook` lists them", *name)
		}
		return write(text)
	}
}

func write(output []byte) (int, error) {
	_, err := os.Stdout.Write(output)
	return 0, err
}
