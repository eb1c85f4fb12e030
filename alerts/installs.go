package alerts

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// The outcomes of an install that count, and those that count against the objective.
const (
	DecidedOutcomes = `outcome=~"on_time|late|failed|overdue"`
	MissedOutcomes  = `outcome=~"late|failed|overdue"`
)

// installRecords only add up what the exporter has counted, so they need no
// retention. A replica that has restarted knows fewer misses, so the largest count is the truest.
func installRecords(s *Settings) []Rule {
	count := func(outcomes string) string {
		return acrossReplicas("max", "sum without (method, release, template_version, outcome) (fleetdrift_installs{"+outcomes+"})")
	}
	rules := []Rule{
		{Record: InstallsInWindow, Expr: count(DecidedOutcomes)},
		{Record: MissesInWindow, Expr: fmt.Sprintf("%s\nor\n0 * %s", count(MissedOutcomes), InstallsInWindow)},
		{Record: ProvisioningAttainment, Expr: fmt.Sprintf("1 - %s / %s", MissesInWindow, InstallsInWindow)},
		{Record: ProvisioningBudget, Expr: budgetLeft(ProvisioningAttainment, s.SLO.Provisioning.Target)},
	}
	for i := range rules {
		rules[i].needs = "installs"
	}
	return rules
}

// exporterFlags are the settings that the exporter has to know, since it counts the installs.
func (s *Settings) exporterFlags() map[string]string {
	return map[string]string{"installs.slo.within": s.SLO.Provisioning.Within.String(), "installs.slo.window": s.SLO.Window.String()}
}

// BuiltExporterFlags returns the defaults of those flags, from the settings that the binary was built with.
var BuiltExporterFlags = sync.OnceValue(func() map[string]string {
	built, _ := strictyaml.Decode("", BuiltSettings, DefaultSettings) // The generator refuses a file that does not parse.
	return append(built, DefaultSettings())[0].exporterFlags()
})

// FlagsNeeded returns the flags that an exporter of this build needs to follow the settings.
func (s *Settings) FlagsNeeded() (flags []string) {
	wanted := s.exporterFlags()
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if wanted[name] != BuiltExporterFlags()[name] {
			flags = append(flags, "--"+name+"="+wanted[name])
		}
	}
	return flags
}
