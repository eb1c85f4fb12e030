package page

import (
	"errors"
	"net/http"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

type clusterView struct {
	*view
	Story          *report.Story
	Rows, Silenced some[row]
	// Wanted are the placements that ask for the cluster, and Others the rest.
	Wanted, Others []check.StoryPlacement
}

func (s Site) serveCluster(w http.ResponseWriter, r *http.Request) {
	v := clusterView{view: s.newView(r, r.PathValue("name"), "../")}
	story, err := v.StoryOf(v.Title)
	if missing, is := errors.AsType[*report.NoSuchClusterError](err); is {
		v.Nearest, missing.Nearest = missing.Nearest, nil
		v.refuse(w, http.StatusNotFound, missing)
		return
	}
	v.Story, v.Heading = story, story.Headline()
	findings := someOf(story.Findings, findingsPerPage)
	v.Rows = some[row]{v.rows(findings.Shown), findings.More}
	v.Silenced = v.sample(v.Report.Silenced(story.Filter()), clustersListed)
	for _, each := range story.Placements {
		if each.Wanted {
			v.Wanted = append(v.Wanted, each)
		} else {
			v.Others = append(v.Others, each)
		}
	}
	render(w, http.StatusOK, "cluster.html", v)
}
