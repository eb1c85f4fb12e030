package main

import (
	"strings"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors/progress"
)

const stuckIntro = doNotEdit + `# When an object is stuck

This is the table of the progress collector, with one section for each kind. [Rules of the checks](checks.md#progress)
explains how it is applied, and [the remedies](../alerts/runbooks/` + alerts.RemediesGuide + `.md) say what to do.
`

func stuckReference(table []progress.Kind) []byte {
	m := markdown(stuckIntro)
	for _, kind := range table {
		m.printf("\n## %s\n\nThe resource is `%s`.", kind.Name, kind.String())
		if len(kind.AtRest) > 0 {
			m.printf(" Unless it was deleted, an object has no finding if:\n\n- %s", strings.Join(kind.AtRest, ", or\n- ")+".")
		}
		m.printf("\n\n| Check | Reason | Holds when | Counted from | Limit | Stock alert |\n|---|---|---|---|---|---|\n")
		for _, rule := range kind.Rules {
			m.printf("| %s | %s | %s | %s | %s | %s |\n", rule.Check, rule.Reason, rule.When, rule.Clock, rule.Limit, rule.StockAlert)
		}
	}
	return m
}

const remediesIntro = `# ` + alerts.RemediesGuide + `

## Meaning

This guide has the first step for each kind of object that can be stuck. It is generated from the table of the
progress collector, and each finding gives the same step with the names filled in.

## Impact

None of these steps changes anything. None was tried on a real cluster.

## Diagnosis

Take the names from the alert or the finding.

` + "```sh\nNAMESPACE=my-namespace NAME=my-object\n```" + `

## Mitigation

Never edit a status. It only reports what a controller found.
`

func remedies(table []progress.Kind) []byte {
	m := markdown(remediesIntro)
	for _, kind := range table {
		m.printf("\n### %s\n\n```sh\n%s\n```\n\n%s Never %s.\n", kind.Name, kind.Remedy.Command, kind.Remedy.Then, kind.Remedy.Never)
	}
	return m
}
