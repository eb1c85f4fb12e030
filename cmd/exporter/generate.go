package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/rbac"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// customName names the objects that are generated for users' checks.
const customName = "fleetdrift-checks"

func defineGenerateRules(clause *kingpin.CmdClause) command {
	paths := defineChecksFlag(clause).Strings()
	settingsFile := clause.Flag("settings", "File like alerts/settings.yaml.").PlaceHolder("FILE").String()
	plain := clause.Flag("plain", "Print a plain rule file instead of a PrometheusRule.").Bool()

	return func(context.Context) (int, error) {
		own, err := loadCustom(*paths)
		if err != nil {
			return 0, err
		}
		builtInAlerts, customAlerts := alerts.BuiltIn(collectors.Default().Checks()), alerts.Custom(own.Checks())
		known := slices.Concat(builtInAlerts, customAlerts)
		settings, err := loadSettings(*settingsFile, known)
		if err != nil {
			return 0, err
		}
		switch unknown := strings.Join(settings.Unknown(known), ", "); {
		case unknown != "" && len(*paths) > 0:
			return 0, fmt.Errorf("%s: neither fleetdrift nor --checks has the alerts %s", *settingsFile, unknown)
		case unknown != "":
			fmt.Fprintf(os.Stderr, "fleetdrift: these alerts are not built in, so their settings apply only with --checks: %s\n", unknown)
		}
		if caution := settings.Caution(); caution != "" {
			fmt.Fprintln(os.Stderr, "fleetdrift:", caution)
		}
		if flags := settings.FlagsNeeded(); flags != nil {
			fmt.Fprintln(os.Stderr, "fleetdrift: the exporter counts the installs, so for these settings it needs", strings.Join(flags, " "))
		}
		if len(own.Rows) > 0 {
			fmt.Fprintln(os.Stderr, "fleetdrift: rows of progress need no rules of their own, because the built-in alerts cover them")
		}
		rules, name := alerts.ClusterRules(builtInAlerts, settings), "fleetdrift"
		if len(*paths) > 0 {
			rules, name = alerts.CustomRules(customAlerts, settings), customName
		}
		if *plain {
			return write(rules.YAML())
		}
		return write(rules.PrometheusRule(name, settings))
	}
}

func loadSettings(file string, known []*alerts.Alert) (*alerts.Settings, error) {
	if file == "" {
		return alerts.ParseSettings("alerts/settings.yaml", alerts.BuiltSettings, known)
	}
	data, err := os.ReadFile(file) //nolint:gosec // the user names the file to read
	if err != nil {
		return nil, err
	}
	return alerts.ParseSettings(file, data, known)
}

func defineGenerateRBAC(clause *kingpin.CmdClause) command {
	paths := defineChecksFlag(clause).Required().Strings()
	namespace := clause.Flag("namespace", "Where the exporter runs.").Default("fleetdrift").String()
	return func(context.Context) (int, error) {
		own, err := loadCustom(*paths)
		if err != nil {
			return 0, err
		}
		return write(rbac.Manifests(customName, *namespace, own.Inputs()))
	}
}

func defineGenerateValues(clause *kingpin.CmdClause) command {
	paths := defineChecksFlag(clause).Required().Strings()
	return func(context.Context) (int, error) {
		loader := newLoader(*paths, collectors.Default())
		own, err := loadSome(loader)
		if err != nil {
			return 0, err
		}
		customAlerts := alerts.Custom(own.Checks())
		settings, err := loadSettings("", slices.Concat(alerts.BuiltIn(collectors.Default().Checks()), customAlerts))
		if err != nil {
			return 0, err
		}
		type checkValues struct {
			Files  map[string]string `yaml:"files"`
			Rights []rbac.Rule       `yaml:"rights"`
			Rules  []alerts.Form     `yaml:"rules"`
		}
		return write(strictyaml.Encode(map[string]checkValues{"checks": {loader.Files(), rbac.Rules(own.Inputs()), alerts.CustomForms(customAlerts, settings)}}))
	}
}

func loadCustom(paths []string) (*custom.Set, error) {
	return loadSome(newLoader(paths, collectors.Default()))
}
