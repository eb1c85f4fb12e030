package page_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/internal/page"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// site returns a function that gets a path with a query.
func site(tb testing.TB, objects []byte) func(path string, query ...string) string {
	tb.Helper()
	suite := collectors.Default()
	result := evaluate.New(nil).Evaluate(suite, cases.Tables(tb, suite.Inputs(), objects), fleet.Now)
	handler := page.Site{
		Report: func() *report.Report { return result }, ReadAt: time.Now,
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
		"object=site-mirror&check=image_registry_misconfigured": 1, "object=depot": 0,
		"q=DEPOT-3": 3, "cluster=depot-311": 3, "severity=critical": 1,
	} {
		assert.Equal(t, want, findingsOn(get("/", query)), query)
		assert.Len(t, cases.ParseReport(t, get("/api/findings", query)).Findings, want, query)
	}
	assert.Contains(t, get("/", "check=typo"), "There is no check named")
	assert.Contains(t, get("/api/findings", "severity=bad"), "the severity is not valid")
	assert.Contains(t, get("/api/findings", "cluster=typo"), "there is no such cluster")
	assert.Contains(t, get("/", "check=subscription_blocked"), "<h1>The check subscription_blocked does not apply")
	assert.Regexp(t, `(?s)incident critical.*incident warning`, get("/"))
}

func TestTheFindingsOfAnIncidentArePaged(t *testing.T) {
	const outage = "incident=object_failed/Offline/ManagedCluster"
	get := site(t, fleet.Hub{Clusters: 20, Unreachable: 15, Placements: 10, Outage: true}.JSON())
	assert.Contains(t, get("/"), "See all 165 findings")
	for page, want := range map[string]int{"": 100, "2": 65, "99": 65, "-1": 100} {
		assert.Equal(t, want, findingsOn(get("/findings", outage, "page="+page)), page)
	}
	assert.Contains(t, get("/findings", "incident=gone"), "That incident is not among the findings now.")
}

func TestNothingLooksHealthyWhileACheckIsBlind(t *testing.T) {
	objects := cases.Get(t, cases.DroppedCluster).Objects
	assert.Contains(t, site(t, objects.JSON(t))("/"), `<a class="healthy"`)
	body := site(t, objects.Without("PlacementDecision").JSON(t))("/")
	assert.Contains(t, body, "The answer is incomplete.")
	assert.Contains(t, body, "placementdecisions.cluster.open-cluster-management.io is not in the input")
	assert.NotContains(t, body, "healthy")
}

func TestSilencedFindingsAreListedWithTheirReason(t *testing.T) {
	get := site(t, cases.Get(t, cases.DroppedCluster).Objects.
		Patch(t, "ManagedCluster/depot-311", `{metadata: {annotations: {fleetdrift.io/ignore: "*", fleetdrift.io/ignore-reason: It is being moved.}}}`).JSON(t))
	for _, path := range []string{"/", "/findings", "/clusters/depot-311"} {
		assert.Contains(t, get(path), "Ignored with no end date: It is being moved.", path)
	}
	assert.Contains(t, get("/clusters/depot-311"), "Cluster depot-311 has only silenced findings.")
	assert.Contains(t, get("/"), `title="depot-311: silenced"`)
}

func TestAClusterThatHasJustGoneDownIsNotHealthy(t *testing.T) {
	get := site(t, cases.Parse(t, repo.Read(t, "examples/fleet/clusters.yaml")).Patch(t, "ManagedCluster/east-1", `{status: {conditions: [
 {type: ManagedClusterJoined, status: "True"}, {type: ManagedClusterConditionAvailable, status: "False", lastTransitionTime: "2026-05-31T23:59:00Z"}]}}`).JSON(t))
	assert.Contains(t, get("/"), `title="east-1: unavailable"`)
	assert.Contains(t, get("/clusters/east-1"), "Cluster east-1 is not available")
}

func TestThePageStaysUnderAMegabyte(t *testing.T) {
	var clusters []byte
	for i := range 12000 {
		clusters = fmt.Appendf(clusters, `{"apiVersion":"cluster.open-cluster-management.io/v1","kind":"ManagedCluster","metadata":{"name":"%060d","uid":"u"}}`, i)
	}
	body := site(t, clusters)("/")
	assert.Less(t, len(body), 1_000_000)
	assert.Contains(t, body, "There is no room for")
}

func TestEveryReasonLeadsToItsOwnParagraph(t *testing.T) {
	get, checks := site(t, nil), collectors.Default().Checks()
	runbookFor := alerts.RunbookFor(checks)
	for _, c := range checks {
		for _, reason := range c.Reasons {
			_, marked, _ := strings.Cut(get("/runbooks/"+runbookFor(c, reason), "check="+c.ID, "reason="+reason.Name), `id="reason"`)
			marked, _, _ = strings.Cut(marked, "</p>")
			assert.Contains(t, marked, reason.Name, c.ID)
		}
	}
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
	for name, path := range map[string]string{"page": "/", "cluster": "/clusters/edge-00007", "JSON": "/api/findings"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				get(path)
			}
		})
	}
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			get("/", "q=edge-0")
		}
	})
}
