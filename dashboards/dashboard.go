// Package dashboards builds the Grafana dashboards, as classic JSON with core
// panels, which is what the Grafana of an ACM hub reads.
package dashboards

import (
	"encoding/json"
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/cog"
	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/internal/check"
)

const tag = "fleetdrift"

// board is a dashboard before it is laid out.
type board struct {
	uid, title, description string
	from                    string
	variables               []variable
	panels                  []panel
}

// variable is a multi-select of a label's values.
type variable struct {
	label, series string
	// all is ".*" for a label that may be absent.
	all string
}

// Files returns each dashboard's JSON by its file name.
func Files(checks []*check.Check, settings *alerts.Settings) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, b := range []board{overview(checks), sloReview(settings), delivery(), placementCapacity(), machineCapacity(), exporterHealth()} {
		content, err := b.render()
		if err != nil {
			return nil, fmt.Errorf("dashboard %s: %w", b.uid, err)
		}
		files[b.uid+".json"] = content
	}
	return files, nil
}

var datasource = common.DataSourceRef{Type: new("prometheus"), Uid: new("${datasource}")}

func (b board) render() ([]byte, error) {
	builder := dashboard.NewDashboardBuilder("fleetdrift / "+b.title). //nolint:staticcheck // ACM's Grafana cannot read the v2 schema
										Uid(b.uid).Description(b.description).Tags([]string{tag}).Readonly().
										Time(b.from, "now").Refresh("1m").Tooltip(dashboard.DashboardCursorSyncCrosshair).
										Link(dashboard.NewDashboardLinkBuilder("fleetdrift").Type(dashboard.DashboardLinkTypeDashboards).
											Tags([]string{tag}).IncludeVars(true).KeepTime(false)).
										WithVariable(dashboard.NewDatasourceVariableBuilder("datasource").Label("Data source").Type("prometheus"))

	builder.WithVariable(variable{"job", "fleetdrift_build_info", ".+"}.build())
	builder.WithVariable(variable{"cluster", `fleetdrift_build_info{job=~"$job"}`, ".*"}.build())
	for _, v := range b.variables {
		builder.WithVariable(v.build())
	}
	for i, p := range b.panels {
		builder.WithPanel(p.build(uint32(i + 1)))
	}
	built, err := builder.Build()
	if err != nil {
		return nil, err
	}
	content, err := json.MarshalIndent(built, "", "  ")
	return append(content, '\n'), err
}

func (v variable) build() cog.Builder[dashboard.VariableModel] {
	query := fmt.Sprintf("label_values(%s, %s)", v.series, v.label)
	return dashboard.NewQueryVariableBuilder(v.label).Label(v.label).Datasource(datasource).
		Query(dashboard.StringOrMap{String: &query}).Refresh(dashboard.VariableRefreshOnTimeRangeChanged).
		Sort(dashboard.VariableSortAlphabeticalAsc).Multi(true).IncludeAll(true).AllValue(v.all).
		Current(dashboard.VariableOption{
			Text:  dashboard.StringOrArrayOfString{String: new("All")},
			Value: dashboard.StringOrArrayOfString{String: new("$__all")},
		})
}
