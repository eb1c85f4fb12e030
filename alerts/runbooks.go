package alerts

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

//go:embed runbooks/*.md
var runbookFiles embed.FS

// The runbooks that are not named after an alert.
const (
	DashboardOnlyGuide = "DashboardOnlyFindings"
	CustomChecksGuide  = "CustomChecks"
	RemediesGuide      = "RemediesByKind"
)

// RunbookNames lists the runbooks.
func RunbookNames() []string {
	entries, _ := fs.ReadDir(runbookFiles, "runbooks") // it is embedded
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".md")
	}
	return names
}

// Runbook returns a runbook as Markdown.
func Runbook(name string) (markdown []byte, found bool) {
	markdown, err := runbookFiles.ReadFile("runbooks/" + name + ".md")
	return markdown, err == nil
}

// RunbookFor returns the name of the runbook that explains a reason.
func RunbookFor(builtInChecks []*check.Check) func(*check.Check, *check.Reason) string {
	all := BuiltIn(builtInChecks)
	names := map[[2]string]string{}
	for _, c := range builtInChecks {
		for _, reason := range c.Reasons {
			names[[2]string{c.ID, reason.Name}] = DashboardOnlyGuide
			if alert := Covering(all, reason); alert != nil {
				names[[2]string{c.ID, reason.Name}] = alert.Name
			}
		}
	}
	return func(c *check.Check, reason *check.Reason) string {
		if name, builtIn := names[[2]string{c.ID, reason.Name}]; builtIn {
			return name
		}
		return CustomChecksGuide
	}
}
