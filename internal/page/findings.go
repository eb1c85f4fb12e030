package page

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/report"
)

const findingsPerPage = 100

type findingsView struct {
	frame
	*report.Report
	Filter   report.Filter
	Impaired []*report.Result
	// UnknownCheck keeps a mistyped link from passing for a clean check.
	UnknownCheck bool

	Rows               []row
	First, Last, Total int
	Previous, Next     string
}

type row struct {
	report.Finding
	Age, RunbookLink string
}

func filterOf(r *http.Request) report.Filter {
	return report.Filter{Check: r.FormValue("check"), Object: strings.TrimSpace(r.FormValue("object"))}
}

func (s Site) serveFindings(w http.ResponseWriter, r *http.Request) {
	view := findingsView{frame: frame{"Findings", "./", s.Version}, Report: s.Report(), Filter: filterOf(r)}
	view.UnknownCheck = view.Filter.Check != ""
	for _, result := range view.Results {
		view.UnknownCheck = view.UnknownCheck && result.Check.ID != view.Filter.Check
		if result.Impaired() {
			view.Impaired = append(view.Impaired, result)
		}
	}

	groups := slices.Collect(view.Groups(view.Filter))
	total := report.Count(groups)
	pages := max(1, (total+findingsPerPage-1)/findingsPerPage)
	asked, _ := strconv.Atoi(r.FormValue("page"))
	page := min(max(asked, 1), pages)
	view.Total, view.First, view.Last = total, (page-1)*findingsPerPage+1, min(page*findingsPerPage, total)
	if page > 1 {
		view.Previous = strconv.Itoa(page - 1)
	}
	if page < pages {
		view.Next = strconv.Itoa(page + 1)
	}
	for _, f := range report.Window(groups, view.First-1, findingsPerPage) {
		runbook := f.Check.RunbookURL
		if runbook == "" {
			runbook = "runbooks/" + s.RunbookFor(f.Check, f.Reason)
		}
		view.Rows = append(view.Rows, row{Finding: f, Age: view.AgeText(f), RunbookLink: runbook})
	}
	render(w, "findings.html", view)
}

// span is a piece of a sentence, which is code if it was between backticks.
type span struct {
	Text string
	Code bool
}

func withCode(sentence string) (spans []span) {
	for i, text := range strings.Split(sentence, "`") {
		spans = append(spans, span{text, i%2 == 1})
	}
	return spans
}
