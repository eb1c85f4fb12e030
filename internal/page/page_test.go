package page_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/page"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

// site returns a function that gets a path with a query.
func site(tb testing.TB, objects []byte) func(path string, query ...string) string {
	tb.Helper()
	suite := collectors.Default()
	result := evaluate.New(nil).Evaluate(suite, cases.Tables(tb, suite.Inputs(), objects), fleet.Now)
	handler := page.Site{
		Report:       func() *report.Report { return result },
		RunbookNames: alerts.RunbookNames(), Runbook: alerts.Runbook, RunbookFor: alerts.RunbookFor(suite.Checks()),
	}.Handler()
	return func(path string, query ...string) string {
		values, _ := url.ParseQuery(strings.Join(query, "&"))
		return assert.HTTPBody(handler.ServeHTTP, http.MethodGet, path, values)
	}
}

func findingsOn(page string) int { return strings.Count(page, `<article class="finding`) }

func TestFiltersApplyToThePageAndTheJSON(t *testing.T) {
	get := site(t, append(cases.Get(t, cases.DroppedCluster).Objects, cases.Get(t, cases.HiddenInstall).Objects...).JSON(t))
	for query, want := range map[string]int{
		"": 6, "check=provisioning_request_disagreement": 2, "object=depot-311": 3, "object=mirrors/site-mirror": 2,
		"object=site-mirror&check=image_registry_misconfigured": 1, "object=depot": 0, "page=99": 6, "page=-1": 6,
	} {
		assert.Equal(t, want, findingsOn(get("/", query)), query)
		assert.Len(t, cases.ParseReport(t, get("/api/findings", query)).Findings, want, query)
	}
	assert.Contains(t, get("/", "check=typo"), "There is no check named typo")
	assert.Regexp(t, `(?s)finding critical.*finding warning.*finding info`, get("/"))
}

func TestManyFindingsArePaged(t *testing.T) {
	get := site(t, fleet.Hub{Clusters: 20, Unreachable: 15, Placements: 10, Outage: true}.JSON())
	assert.Equal(t, 100, findingsOn(get("/")))
	assert.Contains(t, get("/", "check=placement_cluster_unselected"), `href="?check=placement_cluster_unselected&amp;page=2"`)
	assert.Equal(t, 65, findingsOn(get("/", "page=2")))
}

func TestABlindCheckIsNotShownAsClean(t *testing.T) {
	body := site(t, cases.Get(t, cases.DroppedCluster).Objects.Without("ManagedCluster").JSON(t))("/")
	assert.Contains(t, body, "checks could not see everything")
	assert.Contains(t, body, "managedclusters.cluster.open-cluster-management.io is not in the input")
	assert.NotContains(t, body, "No findings")
}

func TestEveryRunbookIsServed(t *testing.T) {
	get := site(t, nil)
	for _, name := range alerts.RunbookNames() {
		assert.Contains(t, get("/runbooks/"), `href="`+name+`"`)
		assert.Contains(t, get("/runbooks/"+name+".md"), "<h1>"+name+"</h1>")
	}
	assert.Contains(t, get("/runbooks/..%2Fsettings.yaml"), "404")
}

func BenchmarkWith140000Findings(b *testing.B) {
	get := site(b, fleet.Hub{Clusters: 3500, Placements: 200, Unreachable: 700, Outage: true}.JSON())
	for name, path := range map[string]string{"page": "/", "JSON": "/api/findings"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				get(path)
			}
		})
	}
}
