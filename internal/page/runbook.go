package page

import (
	"bytes"
	"html/template"
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
)

type runbookView struct {
	frame
	Body  template.HTML
	Names []string
}

func (s Site) serveRunbookIndex(w http.ResponseWriter, _ *http.Request) {
	render(w, "runbook.html", runbookView{frame: frame{"Runbooks", "../", s.Version}, Names: s.RunbookNames})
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
	if err := goldmark.Convert(markdown, &body); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	render(w, "runbook.html", runbookView{
		frame: frame{name, "../", s.Version},
		Body:  template.HTML(body.String()), //nolint:gosec // runbooks are part of the binary, and goldmark drops raw HTML
	})
}
