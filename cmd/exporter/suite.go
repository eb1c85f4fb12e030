package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/provisioning"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
)

// suiteFlags say which checks run, and how.
type suiteFlags struct {
	enabled map[string]*bool
	limits  provisioning.Limits
	ignore  []string
	checks  *[]string
}

func defineSuiteFlags(clause *kingpin.CmdClause) *suiteFlags {
	f := &suiteFlags{enabled: map[string]*bool{}, limits: provisioning.DefaultLimits}
	f.checks = defineChecksFlag(clause).Strings()
	clause.Flag("ignore", "Silence a check, or one of its reasons, everywhere. Repeatable.").PlaceHolder("CHECK[/Reason]").StringsVar(&f.ignore)
	for _, c := range collectors.Default().Collectors {
		f.enabled[c.Name] = clause.Flag("collector."+c.Name, "Check "+c.Help+".").Default("true").Bool()
	}
	for _, limit := range f.stallLimits() {
		clause.Flag("stall-limit."+limit.stage, "How long a ProvisioningRequest may stand still in this stage.").
			Default(check.FormatDuration(*limit.value)).DurationVar(limit.value)
	}
	return f
}

type stallLimit struct {
	stage string
	value *time.Duration
}

func (f *suiteFlags) stallLimits() []stallLimit {
	l := &f.limits
	return []stallLimit{
		{"preparation", &l.Preparation},
		{"hardware", &l.Hardware},
		{"installation", &l.Installation},
		{"upgrade", &l.Upgrade},
		{"eus-upgrade", &l.EUSUpgrade},
		{"configuration", &l.Configuration},
		{"deletion", &l.Deletion},
	}
}

// selection is the checks that the flags ask for.
type selection struct {
	builtIn check.Suite
	loader  *custom.Loader
	custom  []*check.Collector
	ignore  evaluate.Silences
	// notes name the collectors that are turned off.
	notes []string
}

// with returns the built-in collectors followed by those of users' checks.
func (s *selection) with(custom []*check.Collector) check.Suite {
	return check.Suite{Collectors: slices.Concat(s.builtIn.Collectors, custom), TargetClusters: s.builtIn.TargetClusters}
}

func (s *selection) suite() check.Suite { return s.with(s.custom) }

func (f *suiteFlags) build() (*selection, error) {
	for _, limit := range f.stallLimits() {
		if *limit.value <= 0 {
			return nil, fmt.Errorf("--stall-limit.%s must be positive", limit.stage)
		}
	}
	s := &selection{builtIn: collectors.New(f.limits), loader: newLoader(*f.checks), ignore: evaluate.ParseSilences(f.ignore...)}
	var err error
	if s.custom, _, err = s.loader.Load(); err != nil {
		return nil, err
	}
	if err := s.ignore.Validate(s.suite().Checks()); err != nil {
		return nil, fmt.Errorf("--ignore: %w", err)
	}
	var off []string
	for _, c := range s.builtIn.Collectors {
		if !*f.enabled[c.Name] {
			off = append(off, c.Name)
		}
	}
	if len(off) > 0 {
		s.notes = []string{"these collectors are turned off: " + strings.Join(off, ", ")}
	}
	s.builtIn.Collectors = slices.DeleteFunc(s.builtIn.Collectors, func(c *check.Collector) bool { return slices.Contains(off, c.Name) })
	if len(s.suite().Collectors) == 0 {
		return nil, errors.New("every collector is turned off")
	}
	return s, nil
}

// errNoChecks is no error to `serve`, whose ConfigMap may be filled later.
var errNoChecks = errors.New("--checks holds no .yaml or .yml file")

func defineChecksFlag(clause *kingpin.CmdClause) *kingpin.FlagClause {
	return clause.Flag("checks", "File or directory of your own checks. Repeatable.").PlaceHolder("FILE|DIR")
}

// newLoader keeps users' checks from the names of the built-in ones, even of those that are turned off.
func newLoader(paths []string) *custom.Loader {
	builtIn := collectors.Default()
	return &custom.Loader{Paths: paths, Admit: func(c *check.Check, earlier []*check.Check) error {
		switch {
		case slices.ContainsFunc(slices.Concat(builtIn.Checks(), earlier), func(other *check.Check) bool { return other.ID == c.ID }):
			return fmt.Errorf("id %s is taken by another check", c.ID)
		case slices.ContainsFunc(metrics.FamiliesOf(builtIn), func(family *check.Gauge) bool { return family.Name == c.Metric() }):
			return fmt.Errorf("id %s gives the metric %s, which is taken", c.ID, c.Metric())
		}
		if name, taken := alerts.Clash(append(alerts.BuiltIn(builtIn.Checks()), alerts.Custom(append(slices.Clip(earlier), c))...)); taken {
			return fmt.Errorf("id %s gives the alert %s, which is taken", c.ID, name)
		}
		return nil
	}}
}
