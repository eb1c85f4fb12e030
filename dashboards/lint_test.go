package dashboards_test

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/prometheus/promql/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/dashboards"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// dashboard is the JSON as Grafana reads it.
type dashboard struct {
	UID        string
	Editable   bool
	Tags       []string
	Links      []struct{ Tags []string }
	Templating struct{ List []variable }
	Panels     []struct {
		ID                       int
		Type, Title, Description string
		Datasource               struct{ UID string }
		GridPos                  struct{ X, Y, W, H int }
		FieldConfig              struct {
			Defaults struct {
				Unit     string
				Decimals int
			}
			Overrides []struct {
				Matcher    struct{ ID, Options string }
				Properties []struct{ ID, Value string }
			}
		}
		Targets []struct{ Expr, LegendFormat string }
	}
}

type variable struct {
	Name, Type, Query, AllValue string
	Multi                       bool
	Refresh                     int
}

func all(t *testing.T) (boards []dashboard) {
	t.Helper()
	files, err := dashboards.Files(collectors.Default().Checks(), alerts.DefaultSettings())
	require.NoError(t, err)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var board dashboard
		require.NoError(t, json.Unmarshal(files[name], &board))
		assert.Contains(t, string(repo.Read(t, "dashboards/kustomization.yaml")), name)
		boards = append(boards, board)
	}
	require.Len(t, boards, 6)
	return boards
}

// interpolate does what Grafana does. A variable that is not chosen is "All".
func (d dashboard) interpolate(expr string, chosen map[string]string) string {
	pairs := []string{"$__rate_interval", "4m", "$__range", "6h"}
	for _, v := range d.Templating.List {
		value, isChosen := chosen[v.Name]
		if !isChosen {
			value = v.AllValue
		}
		pairs = append(pairs, "$"+v.Name, value)
	}
	return strings.NewReplacer(pairs...).Replace(expr)
}

func TestLintVariablesAndLinks(t *testing.T) {
	const onTimeRangeChange = 2
	for _, board := range all(t) {
		assert.False(t, board.Editable, board.UID)
		assert.Equal(t, board.Tags, board.Links[0].Tags, "it links to the others by their tag")
		variables := board.Templating.List
		assert.Equal(t, variable{Name: "datasource", Type: "datasource", Query: "prometheus"}, variables[0])
		assert.Equal(t, []string{"job", ".+", "cluster", ".*"}, []string{variables[1].Name, variables[1].AllValue, variables[2].Name, variables[2].AllValue})
		for _, v := range variables[1:] {
			assert.True(t, v.Type == "query" && v.Multi && v.Refresh == onTimeRangeChange, "%s of %s", v.Name, board.UID)
		}
	}
}

func TestOnlyValuesHaveUnitsAndRatiosHaveTwoDecimals(t *testing.T) {
	for _, board := range all(t) {
		for _, p := range board.Panels {
			unit := p.FieldConfig.Defaults.Unit
			if p.Type == "table" {
				assert.Equal(t, "string", unit, p.Title)
				require.Len(t, p.FieldConfig.Overrides, 1, p.Title)
				assert.Equal(t, "byName", p.FieldConfig.Overrides[0].Matcher.ID, p.Title)
				unit = p.FieldConfig.Overrides[0].Properties[0].Value
			}
			assert.Equal(t, unit == "percentunit", p.FieldConfig.Defaults.Decimals == 2, p.Title)
		}
	}
}

// Queries need not match on instance, except in the exporter's health: all others aggregate replicas away.
func TestLintPanels(t *testing.T) {
	rawCounter := regexp.MustCompile(`(rate\()?\w+_total\{[^}]*\}(\[\$__rate_interval\])?`)
	for _, board := range all(t) {
		cells, ids := map[[2]int]bool{}, map[int]bool{}
		for _, p := range board.Panels {
			assert.Contains(t, []string{"stat", "table", "timeseries"}, p.Type)
			assert.Equal(t, "${datasource}", p.Datasource.UID, p.Title)
			assert.NotContains(t, []string{p.Title, p.Description, p.FieldConfig.Defaults.Unit}, "")
			assert.False(t, ids[p.ID], p.Title)
			ids[p.ID] = true
			for cell := range p.GridPos.W * p.GridPos.H {
				at := [2]int{p.GridPos.X + cell%p.GridPos.W, p.GridPos.Y + cell/p.GridPos.W}
				require.False(t, cells[at] || at[0] >= 24, "%s overlaps another panel or the edge", p.Title)
				cells[at] = true
			}

			require.Len(t, p.Targets, 1, p.Title)
			for _, use := range rawCounter.FindAllStringSubmatch(p.Targets[0].Expr, -1) {
				assert.NotContains(t, use, "", "%s shows a counter raw", p.Title)
			}
			expr, err := parser.NewParser(parser.Options{}).ParseExpr(board.interpolate(p.Targets[0].Expr, map[string]string{"job": "JOB", "cluster": "CLUSTER"}))
			require.NoError(t, err, p.Title)
			for _, matchers := range parser.ExtractSelectors(expr) {
				var texts []string
				for _, matcher := range matchers {
					texts = append(texts, matcher.String())
				}
				assert.Subset(t, texts, []string{`job=~"JOB"`, `cluster=~"CLUSTER"`}, p.Title)
			}
		}
	}
}
