package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/metrics"
)

// suiteFlags say which checks run, and how.
type suiteFlags struct {
	builtIn check.Suite
	preset  string
	enabled map[*check.Collector]*toggle
	optIns  []*optIn
	ignore  []string
	checks  *[]string
}

// The presets.
const (
	presetHub     = "hub"
	presetManaged = "managed"
)

// toggle is a flag whose default depends on others.
type toggle struct{ on, given bool }

// optIn is the flag of a check that the exporter does not run on a cluster unless it is asked to.
type optIn struct {
	check *check.Check
	toggle
}

func defineSuiteFlags(clause *kingpin.CmdClause) *suiteFlags {
	f := &suiteFlags{builtIn: collectors.Default(), enabled: map[*check.Collector]*toggle{}}
	f.checks = defineChecksFlag(clause).Strings()
	clause.Flag("ignore", "Silence a check, or one of its reasons, everywhere. Repeatable.").PlaceHolder("CHECK[/Reason]").StringsVar(&f.ignore)
	clause.Flag("preset", "What to read: hub is every kind, and managed leaves out those that only an ACM hub has.").
		Default(presetHub).EnumVar(&f.preset, presetHub, presetManaged)
	for _, c := range f.builtIn.Collectors {
		enabled := new(toggle)
		f.enabled[c] = enabled
		clause.Flag("collector."+c.Name, "Check "+c.Help+".").Default(strconv.FormatBool(!c.OffByDefault)).IsSetByUser(&enabled.given).BoolVar(&enabled.on)
		for _, setting := range c.Settings {
			flag := clause.Flag(setting.Name, setting.Help)
			if setting.Placeholder == "" {
				flag.Default(cmp.Or(alerts.BuiltExporterFlags()[setting.Name], setting.Value.String()))
			}
			flag.PlaceHolder(setting.Placeholder).SetValue(setting.Value)
		}
	}
	for _, c := range f.builtIn.Checks() {
		if o := (&optIn{check: c}); c.OptIn != "" {
			help := fmt.Sprintf("Read %s, which hold credentials. It is on by default, except when serve watches a cluster.", c.Subjects[0].Kind)
			clause.Flag(c.OptIn, help).IsSetByUser(&o.given).BoolVar(&o.on)
			f.optIns = append(f.optIns, o)
		}
	}
	return f
}

// optOut turns off the checks that are not wanted. An exporter that watches a cluster has to be asked for them.
func (f *suiteFlags) optOut(watching bool) {
	for _, o := range f.optIns {
		if !o.on && (o.given || watching) {
			o.check.OptOut()
		}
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
	suite := s.builtIn
	suite.Collectors = slices.Concat(suite.Collectors, custom)
	return suite
}

func (s *selection) suite() check.Suite { return s.with(s.custom) }

// build uses load to read users' checks.
func (f *suiteFlags) build(load func(*custom.Loader) ([]*check.Collector, error)) (*selection, error) {
	s := &selection{builtIn: f.builtIn, loader: newLoader(*f.checks), ignore: evaluate.ParseSilences(f.ignore...)}
	var err error
	if s.custom, err = load(s.loader); err != nil {
		return nil, err
	}
	if err := s.ignore.Validate(s.suite().Checks()); err != nil {
		return nil, fmt.Errorf("--ignore: %w", err)
	}
	var off []string
	for _, c := range s.builtIn.Collectors {
		if !f.runs(c) {
			off, s.builtIn.TurnedOff = append(off, c.Name), append(s.builtIn.TurnedOff, c.Checks...)
		} else if f.preset == presetManaged && c.SkipHubKinds != nil {
			c.SkipHubKinds()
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

// runs lets a collector's own flag overrule the preset.
func (f *suiteFlags) runs(c *check.Collector) bool {
	enabled := f.enabled[c]
	return enabled.on && (enabled.given || !c.HubOnly || f.preset == presetHub)
}

// buildOnce is build for the commands that run once, with the user's own rights.
func (f *suiteFlags) buildOnce() (*selection, error) {
	f.optOut(false)
	return f.build(loadSome)
}

// loadAny is for `serve`, whose ConfigMap of checks may be filled later.
func loadAny(loader *custom.Loader) ([]*check.Collector, error) {
	loaded, _, err := loader.Load()
	return loaded, err
}

// loadSome is for the commands that run once, where an empty --checks is a mistake.
func loadSome(loader *custom.Loader) ([]*check.Collector, error) {
	loaded, err := loadAny(loader)
	if err == nil && len(loader.Paths) > 0 && len(loaded) == 0 {
		err = errors.New("--checks holds no .yaml or .yml file")
	}
	return loaded, err
}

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
