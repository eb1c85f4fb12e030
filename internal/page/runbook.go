package page

import (
	"bytes"
	"html/template"
	"net/http"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

const reasonAnchor = "reason"

type runbookView struct {
	frame
	Body  template.HTML
	Names []string
	// Back is the address of the view that led here, from the root.
	Back string
}

func (s Site) serveRunbookIndex(w http.ResponseWriter, _ *http.Request) {
	render(w, http.StatusOK, "runbook.html", runbookView{frame: frame{"Runbooks", "../", s.Version}, Names: s.RunbookNames})
}

// serveRunbook takes a name with or without ".md", which is how runbooks link to each other.
func (s Site) serveRunbook(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimSuffix(r.PathValue("name"), ".md")
	markdown, found := s.Runbook(name)
	if !found {
		http.NotFound(w, r)
		return
	}
	var body bytes.Buffer
	document := goldmark.DefaultParser().Parse(text.NewReader(markdown))
	if paragraph := paragraphFor(document, markdown, r.FormValue("check"), r.FormValue("reason")); paragraph != nil {
		paragraph.SetAttributeString("id", reasonAnchor)
	}
	if err := goldmark.DefaultRenderer().Render(&body, markdown, document); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	render(w, http.StatusOK, "runbook.html", runbookView{
		frame: frame{name, "../", s.Version}, Back: r.FormValue("back"),
		Body: template.HTML(body.String()), //nolint:gosec // runbooks are part of the binary, and goldmark drops raw HTML
	})
}

// paragraphFor finds the paragraph that names a reason in bold. Checks share the names of reasons, so one under a
// heading that names the check is best. The remedy is preferred to any earlier mention.
func paragraphFor(document ast.Node, source []byte, checkID, reason string) (best ast.Node) {
	named, err := regexp.Compile(`\*\*[^*]*\b` + regexp.QuoteMeta(reason) + `\b[^*]*\*\*`)
	if reason == "" || err != nil {
		return nil
	}
	rank, bestRank := 1, 0
	_ = ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || n.Type() != ast.TypeBlock {
			return ast.WalkContinue, nil
		}
		switch words := string(n.Lines().Value(source)); {
		case n.Kind() == ast.KindHeading && strings.Contains(words, checkID):
			rank = 3
		case n.Kind() == ast.KindHeading && (words == "Mitigation" || rank > 1):
			rank = 2
		case rank > bestRank && named.MatchString(words):
			if best, bestRank = n, rank; n.Kind() == ast.KindTextBlock { // It has no element of its own.
				best = n.Parent()
			}
		}
		return ast.WalkContinue, nil
	})
	return best
}
