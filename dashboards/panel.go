package dashboards

import (
	"github.com/grafana/grafana-foundation-sdk/go/cog"
	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	"github.com/grafana/grafana-foundation-sdk/go/stat"
	"github.com/grafana/grafana-foundation-sdk/go/table"
	"github.com/grafana/grafana-foundation-sdk/go/timeseries"
)

type visual int

const (
	number visual = iota
	graph
	list
)

// The units of Grafana.
const (
	unitText     = "string"
	unitCount    = "none"
	unitRatio    = "percentunit"
	unitBytes    = "bytes"
	unitSeconds  = "s"
	unitDuration = "dtdurations"
)

// panel has one query, so that no transformation has to join anything.
type panel struct {
	visual             visual
	width              uint32
	title, description string
	unit               string
	expr               string
	// legend is a graph's legend format, or the heading of a list's value column.
	legend string
	// colours are for a number. It has none without data, which is not "good".
	colours []dashboard.Threshold
	// ascending lists the smallest value first.
	ascending bool
}

const neutral = "text"

func from(value float64, colour string) dashboard.Threshold {
	return dashboard.Threshold{Value: &value, Color: colour}
}

func zeroIsGood(otherwise string) []dashboard.Threshold {
	return []dashboard.Threshold{from(0, "green"), from(1, otherwise)}
}

// goodFrom is for a ratio, which a spent budget takes far below zero.
func goodFrom(value float64) []dashboard.Threshold {
	return []dashboard.Threshold{from(-1e6, "red"), from(value, "green")}
}

// panelBuilder is what the SDK's builders have in common, each with its own type.
type panelBuilder[B any] interface {
	Id(uint32) B
	Title(string) B
	Description(string) B
	Datasource(common.DataSourceRef) B
	Span(uint32) B
	Decimals(float64) B
}

func begin[B panelBuilder[B]](builder B, p panel, id uint32) B {
	if p.unit == unitRatio {
		builder.Decimals(2) // Without them, 99.96% would be shown as 100%.
	}
	return builder.Id(id).Title(p.title).Description(p.description).Datasource(datasource).Span(p.width)
}

func (p panel) build(id uint32) cog.Builder[dashboard.Panel] {
	query := prometheus.NewDataqueryBuilder().RefId("A").Datasource(datasource).Expr(p.expr)
	switch p.visual {
	case number:
		steps := append([]dashboard.Threshold{{Color: neutral}}, p.colours...)
		return begin(stat.NewPanelBuilder(), p, id).Height(4).Unit(p.unit).NoValue("No data").WithTarget(query.Instant()).
			GraphMode(common.BigValueGraphModeNone).ColorMode(common.BigValueColorModeValue).
			ReduceOptions(common.NewReduceDataOptionsBuilder().Calcs([]string{"lastNotNull"})).
			Thresholds(dashboard.NewThresholdsConfigBuilder().Mode(dashboard.ThresholdsModeAbsolute).Steps(steps))
	case graph:
		return begin(timeseries.NewPanelBuilder(), p, id).Height(9).Unit(p.unit).Min(0).WithTarget(query.Range().LegendFormat(p.legend)).
			Legend(common.NewVizLegendOptionsBuilder().ShowLegend(true).DisplayMode(common.LegendDisplayModeList).Placement(common.LegendPlacementBottom)).
			Tooltip(common.NewVizTooltipOptionsBuilder().Mode(common.TooltipDisplayModeMulti).Sort(common.SortOrderDescending))
	default:
		// A number's unit on the other columns would reformat a name that is all digits.
		return begin(table.NewPanelBuilder(), p, id).Height(9).Unit(unitText).Filterable(true).
			OverrideByName(p.legend, []dashboard.DynamicConfigValue{{Id: "unit", Value: p.unit}}).
			WithTarget(query.Instant().Format(prometheus.PromQueryFormatTable)).
			WithTransformation(dashboard.DataTransformerConfig{Id: "organize", Options: organize{
				Exclude: map[string]bool{"Time": true}, Rename: map[string]string{"Value": p.legend},
			}}).
			SortBy([]cog.Builder[common.TableSortByFieldState]{common.NewTableSortByFieldStateBuilder().DisplayName(p.legend).Desc(!p.ascending)})
	}
}

type organize struct {
	Exclude map[string]bool   `json:"excludeByName"`
	Rename  map[string]string `json:"renameByName"`
}
