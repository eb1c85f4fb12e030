package page

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/fleetdrift/fleetdrift/internal/report"
)

const findingsPerPage = 100

var errIncidentGone = errors.New("that incident is not among the findings now")

type listView struct {
	*view
	Rows               []row
	First, Last, Total int
	Previous, Next     string
}

// serveList pages through the findings of the incident that is asked for, or else through the silenced ones.
func (s Site) serveList(w http.ResponseWriter, r *http.Request) {
	v := listView{view: s.newView(r, "Findings", "./")}
	filter, err := v.Query.filter(v.Report)
	if err != nil {
		v.refuse(w, http.StatusBadRequest, err)
		return
	}
	var blocks []report.Block
	if id := v.Query.Get("incident"); id == "" {
		v.Heading, blocks = "Silenced findings", v.Silenced(filter)
	} else {
		incidents := v.Incidents(filter)
		at := slices.IndexFunc(incidents, func(i *report.Incident) bool { return i.ID() == id })
		if at < 0 {
			v.refuse(w, http.StatusNotFound, errIncidentGone)
			return
		}
		v.Heading, blocks = incidents[at].Title(), incidents[at].Blocks
	}

	var groups []*report.Group
	for _, b := range blocks {
		groups = append(groups, b.Groups...)
	}
	v.Total = report.Count(groups)
	pages := max(1, (v.Total+findingsPerPage-1)/findingsPerPage)
	asked, _ := strconv.Atoi(v.Query.Get("page"))
	page := min(max(asked, 1), pages)
	v.First, v.Last = (page-1)*findingsPerPage+1, min(page*findingsPerPage, v.Total)
	if page > 1 {
		v.Previous = v.Query.With("page", strconv.Itoa(page-1))
	}
	if page < pages {
		v.Next = v.Query.With("page", strconv.Itoa(page+1))
	}
	v.Rows = v.rows(report.Window(groups, v.First-1, findingsPerPage))
	render(w, http.StatusOK, "list.html", v)
}
