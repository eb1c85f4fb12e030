package page

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/report"
)

// view is what the pages that show a report have in common.
type view struct {
	frame
	*report.Report
	Query   query
	Heading string
	Source  string
	ReadAt  time.Time
	// Nearest are the clusters to offer in place of a name that nothing knows.
	Nearest []string

	site Site
	// address leads back to this view from the root.
	address string
}

func (s Site) newView(r *http.Request, title, root string) *view {
	return &view{
		frame: frame{title, root, s.Version}, Report: s.Report(), Query: query(r.URL.Query()), Source: s.Source, ReadAt: s.ReadAt(),
		site: s, address: strings.TrimPrefix(r.URL.RequestURI(), "/"),
	}
}

// refuse shows an error as the heading.
func (v *view) refuse(w http.ResponseWriter, status int, err error) {
	v.Heading = sentence(err.Error())
	render(w, status, "refusal.html", v)
}

func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." }

// FirstGaps is bounded, since a dump can have thousands of broken files.
func (v *view) FirstGaps() some[report.Gap] { return someOf(v.Gaps(), 8) }

// FirstNotes is bounded likewise.
func (v *view) FirstNotes() some[string] { return someOf(v.Notes, 20) }

// some is the start of a list, and the size of the rest.
type some[T any] struct {
	Shown []T
	More  int
}

func someOf[T any](all []T, limit int) some[T] {
	limit = min(limit, len(all))
	return some[T]{all[:limit], len(all) - limit}
}

// row is a finding with what is needed to show it.
type row struct {
	report.Finding
	Root, Age, RunbookLink string
	// Cause is the finding that explains it, if there is one.
	Cause *report.Finding
	// Advise is false where the row before gave the same advice.
	Advise bool
}

func (v *view) rows(findings []report.Finding) []row {
	rows := make([]row, len(findings))
	for i, f := range findings {
		rows[i] = row{Finding: f, Root: v.Root, Age: v.AgeText(f), RunbookLink: f.Check.RunbookURL, Advise: i == 0 || f.Next() != findings[i-1].Next()}
		if rows[i].RunbookLink == "" {
			asked := url.Values{"check": {f.Check.ID}, "reason": {f.Reason.Name}, "back": {v.address}}
			rows[i].RunbookLink = v.Root + "runbooks/" + v.site.RunbookFor(f.Check, f.Reason) + "?" + asked.Encode() + "#" + reasonAnchor
		}
		if cause, explained := v.CauseOf(f); explained {
			rows[i].Cause = &cause
		}
	}
	return rows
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

// sample returns the first few findings of each block, as far as there is room.
func (v *view) sample(blocks []report.Block, room int) (sample some[row]) {
	for _, b := range blocks {
		shown := b.First(min(findingsPerBlock, room-len(sample.Shown)))
		sample.Shown, sample.More = append(sample.Shown, v.rows(shown)...), sample.More+b.Count-len(shown)
	}
	return sample
}
