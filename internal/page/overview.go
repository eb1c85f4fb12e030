package page

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// These keep the page small however much is wrong. Links lead to the rest.
const (
	findingsOnOverview = 150
	findingsPerBlock   = 5
	clustersListed     = 40
)

type overview struct {
	*view
	// Examined says what the verdict on a single cluster rests on.
	Examined   string
	Picture    picture
	Incidents  []incident
	Silenced   some[row]
	Histograms []histogram
	Checks     []checkRow
	Idle       []*report.Result
}

type incident struct {
	*report.Incident
	Extent   string
	Open     bool
	Clusters some[string]
	Rows     some[row]
}

type checkRow struct {
	*report.Result
	// Worst is the severity of its worst finding.
	Worst check.Severity
}

func (s Site) serveOverview(w http.ResponseWriter, r *http.Request) {
	v := overview{view: s.newView(r, "Incidents", "./")}
	filter, err := v.Query.filter(v.Report)
	if err != nil {
		v.refuse(w, http.StatusBadRequest, err)
		return
	}
	incidents := v.Report.Incidents(filter)
	clusters := v.clustersFor(filter, incidents)
	v.Picture = draw(v.Report, clusters, v.Query.Get("group"))
	v.head(filter, incidents, clusters)

	room := findingsOnOverview
	for _, i := range incidents {
		shown := incident{Incident: i, Extent: v.Extent(i), Open: len(incidents) == 1, Rows: v.sample(i.Blocks, room)}
		if room > 0 {
			shown.Clusters = someOf(i.Clusters, clustersListed)
		}
		v.Incidents, room = append(v.Incidents, shown), room-len(shown.Rows.Shown)
	}
	v.Silenced = v.sample(v.Report.Silenced(filter), clustersListed)
	if filter.KeepsAll() {
		v.Histograms = histogramsOf(v.Samples)
	}
	v.listChecks()
	render(w, http.StatusOK, "overview.html", v)
}

// clustersFor returns the clusters that a filter names, and those of the incidents that it keeps.
func (v *overview) clustersFor(filter report.Filter, incidents []*report.Incident) (names []string) {
	names = slices.DeleteFunc(v.ClusterNames(), func(name string) bool { return !filter.KeepsCluster(name) })
	for _, i := range incidents {
		names = append(names, i.Clusters...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func nameIn(filter report.Filter) string {
	return cmp.Or(slices.Concat(filter.Clusters, []string{filter.Object, filter.Query})...)
}

// head words the heading, so that a mistyped name never looks like a healthy cluster.
func (v *overview) head(filter report.Filter, incidents []*report.Incident, clusters []string) {
	v.Heading = v.Headline(incidents)
	if filter.KeepsAll() {
		return
	}
	v.Heading = sentence("only "+v.Query.scope()) + " " + v.Heading
	if i := slices.IndexFunc(v.Results, func(r *report.Result) bool { return r.Check.ID == filter.Check }); i >= 0 && v.Results[i].State == check.NotApplicable {
		v.Heading = "The check " + filter.Check + " does not apply, so it judged nothing: " + v.Results[i].Detail + "."
	}
	if len(incidents) > 0 || filter.Check != "" || filter.Severities != nil {
		return
	}
	switch len(clusters) {
	case 0:
		missing := v.NoSuchCluster(nameIn(filter))
		v.Nearest, missing.Nearest = missing.Nearest, nil
		v.Heading = sentence(missing.Error()) + " No incident is about another object of that name."
	case 1:
		if story, err := v.StoryOf(clusters[0]); err == nil {
			v.Heading, v.Examined = story.Headline(), story.Examined()
		}
	}
}

func (v *overview) listChecks() {
	for _, result := range v.Results {
		if result.State == check.NotApplicable {
			v.Idle = append(v.Idle, result)
			continue
		}
		listed := checkRow{Result: result}
		for _, g := range result.Groups {
			listed.Worst = max(listed.Worst, g.Severity)
		}
		v.Checks = append(v.Checks, listed)
	}
}
