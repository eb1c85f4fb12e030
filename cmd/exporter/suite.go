package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/provisioning"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
)

// suiteFlags say which checks run, and how.
type suiteFlags struct {
	enabled map[string]*bool
	limits  provisioning.Limits
	ignore  []string
}

func defineSuiteFlags(clause *kingpin.CmdClause) *suiteFlags {
	f := &suiteFlags{enabled: map[string]*bool{}, limits: provisioning.DefaultLimits}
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
		{"preparation", &l.Preparation}, {"hardware", &l.Hardware}, {"installation", &l.Installation}, {"upgrade", &l.Upgrade},
		{"eus-upgrade", &l.EUSUpgrade}, {"configuration", &l.Configuration}, {"deletion", &l.Deletion},
	}
}

func (f *suiteFlags) build() (check.Suite, evaluate.Silences, error) {
	for _, limit := range f.stallLimits() {
		if *limit.value <= 0 {
			return check.Suite{}, nil, fmt.Errorf("--stall-limit.%s must be positive", limit.stage)
		}
	}
	suite, ignore := collectors.New(f.limits), evaluate.ParseSilences(f.ignore...)
	if err := ignore.Validate(suite.Checks()); err != nil {
		return suite, nil, fmt.Errorf("--ignore: %w", err)
	}
	suite.Collectors = slices.DeleteFunc(suite.Collectors, func(c *check.Collector) bool { return !*f.enabled[c.Name] })
	if len(suite.Collectors) == 0 {
		return suite, nil, errors.New("every collector is turned off")
	}
	return suite, ignore, nil
}
