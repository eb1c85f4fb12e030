package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/progress"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/rbac"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

const chartDirectory = "deploy/chart"

// part is a collector, or a kind of the progress collector: what the chart's values can turn off.
type part struct {
	Name    string      `yaml:"name"`
	HubOnly bool        `yaml:"hubOnly,omitempty"`
	Rights  []rbac.Rule `yaml:"rights,omitempty"`
	Kinds   []part      `yaml:"kinds,omitempty"`
}

type chartRights struct {
	Collectors    []part      `yaml:"collectors"`
	ManifestWorks []rbac.Rule `yaml:"manifestWorks"`
}

// chartFiles returns the files of the chart that derive from the checks.
func chartFiles(settings *alerts.Settings, boards files) (files, error) {
	rights := rightsOfParts()
	schema, err := valuesSchema(rights.Collectors)
	chart := files{
		chartDirectory + "/values.schema.json":    schema,
		chartDirectory + "/generated/rights.yaml": generated(strictyaml.Encode(rights)),
		chartDirectory + "/generated/rules.yaml":  generated(strictyaml.Encode(alerts.ForChart(collectors.Default(), settings))),
	}
	for name, board := range boards { // A chart cannot read a file outside it.
		chart[chartDirectory+"/generated/"+name] = board
	}
	return chart, err
}

func rightsOfParts() (rights chartRights) {
	suite := collectors.Default()
	for _, c := range suite.Checks() {
		if c.OptIn != "" {
			rights.ManifestWorks = append(rights.ManifestWorks, rbac.Rules(c.Subjects)...)
			c.OptOut()
		}
	}
	for _, c := range suite.Collectors {
		alone := check.Suite{Collectors: []*check.Collector{c}, Clusters: suite.Clusters}
		collector := part{Name: c.Name, HubOnly: c.HubOnly}
		if c.SkipHubKinds == nil {
			collector.Rights = rbac.Rules(alone.Inputs())
		} else {
			collector.Kinds = progressKinds(alone.Inputs())
		}
		rights.Collectors = append(rights.Collectors, collector)
	}
	return rights
}

func progressKinds(inputs []*snapshot.Input) (kinds []part) {
	for _, kind := range progress.Table() {
		ofKind := slices.DeleteFunc(slices.Clone(inputs), func(in *snapshot.Input) bool { return in.Kind != kind.Kind })
		kinds = append(kinds, part{Name: kind.Name, HubOnly: kind.HubOnly, Rights: rbac.Rules(ofKind)})
	}
	return kinds
}

//go:embed values.schema.yaml
var valuesSchemaSource string

func valuesSchema(parts []part) ([]byte, error) {
	var collectorNames, kindNames []string
	for _, collector := range parts {
		collectorNames = append(collectorNames, collector.Name)
		for _, kind := range collector.Kinds {
			kindNames = append(kindNames, kind.Name)
		}
	}
	source := strings.NewReplacer("COLLECTORS", strings.Join(collectorNames, ", "), "KINDS", strings.Join(kindNames, ", ")).Replace(valuesSchemaSource)
	compact, err := yaml.YAMLToJSON([]byte(source))
	if err != nil {
		return nil, err
	}
	var schema bytes.Buffer
	err = json.Indent(&schema, compact, "", "  ")
	return append(schema.Bytes(), '\n'), err
}
