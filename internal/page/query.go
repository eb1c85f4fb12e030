package page

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// query is all that defines a view, so that its address can be shared.
type query url.Values

// Get returns a value as it was meant, without the spaces that pasting adds.
func (q query) Get(name string) string { return strings.TrimSpace(url.Values(q).Get(name)) }

// With returns the query string in which one value is changed, or removed if it is empty.
func (q query) With(name, value string) string {
	changed := url.Values{}
	maps.Copy(changed, q)
	changed.Del("page")
	changed.Set(name, value)
	maps.DeleteFunc(changed, func(name string, _ []string) bool { return changed.Get(name) == "" })
	return "?" + changed.Encode()
}

// filter refuses a mistyped check or severity, which would otherwise pass for a clean one.
func (q query) filter(r *report.Report) (report.Filter, error) {
	filter := report.Filter{Check: q.Get("check"), Object: q.Get("object"), Query: q.Get("q")}
	if name := q.Get("cluster"); name != "" {
		filter.Clusters = []string{name}
	}
	if name := q.Get("severity"); name != "" {
		filter.Severities = make([]check.Severity, 1)
		if err := filter.Severities[0].Set(name); err != nil {
			return filter, fmt.Errorf("the severity is not valid: %w", err)
		}
	}
	if filter.Check != "" && !slices.ContainsFunc(r.Results, func(result *report.Result) bool { return result.Check.ID == filter.Check }) {
		return filter, fmt.Errorf("there is no check named %q", filter.Check)
	}
	return filter, nil
}

// scope says in words what the filter keeps.
func (q query) scope() string {
	var parts []string
	for _, each := range [][2]string{{"q", "names with"}, {"cluster", "cluster"}, {"object", "object"}, {"check", "check"}, {"severity", "severity"}} {
		if value := q.Get(each[0]); value != "" {
			parts = append(parts, each[1]+" “"+value+"”")
		}
	}
	return strings.Join(parts, ", ")
}

// pathOf returns the path of a cluster's page, from the root.
func pathOf(cluster string) string { return "clusters/" + url.PathEscape(cluster) }
