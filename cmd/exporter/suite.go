package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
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
	ignore  evaluate.Silences
	// notes name the collectors that are turned off.
	notes []string
	// suite has the built-in collectors together with own.
	own   *custom.Set
	suite check.Suite
}

// use takes users' checks into the suite. The same set gives the same collectors, so that none runs again without need.
func (s *selection) use(own *custom.Set) check.Suite {
	if own != s.own {
		s.own, s.suite = own, collectors.WithOwn(s.builtIn, own.Collectors, own.Rows)
	}
	return s.suite
}

// build uses load to read users' checks.
func (f *suiteFlags) build(load func(*custom.Loader) (*custom.Set, error)) (*selection, error) {
	s := &selection{builtIn: f.builtIn, ignore: evaluate.ParseSilences(f.ignore...)}
	s.builtIn.Collectors = nil
	var off []string
	for _, c := range f.builtIn.Collectors {
		if !f.runs(c) {
			off, s.builtIn.TurnedOff = append(off, c.Name), append(s.builtIn.TurnedOff, c.Checks...)
			continue
		}
		if f.preset == presetManaged && c.SkipHubKinds != nil {
			c.SkipHubKinds()
		}
		s.builtIn.Collectors = append(s.builtIn.Collectors, c)
	}
	if len(off) > 0 {
		s.notes = []string{"these collectors are turned off: " + strings.Join(off, ", ")}
	}

	s.loader = newLoader(*f.checks, s.builtIn)
	own, err := load(s.loader)
	if err != nil {
		return nil, err
	}
	if len(s.use(own).Collectors) == 0 {
		return nil, errors.New("every collector is turned off")
	}
	if err := s.ignore.Validate(append(s.suite.Checks(), s.suite.TurnedOff...)); err != nil {
		return nil, fmt.Errorf("--ignore: %w", err)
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
