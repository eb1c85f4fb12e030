package main

import (
	"context"
	"strings"

	"github.com/alecthomas/kingpin/v2"
)

var completionScripts = map[string]string{
	"bash": kingpin.BashCompletionTemplate,
	"zsh":  kingpin.ZshCompletionTemplate,
}

func defineCompletion(clause *kingpin.CmdClause) command {
	shell := clause.Arg("shell", "bash or zsh.").Required().HintOptions("bash", "zsh").Enum("bash", "zsh")
	return func(context.Context) (int, error) {
		return write([]byte(strings.ReplaceAll(completionScripts[*shell], "{{.App.Name}}", "fleetdrift")))
	}
}
