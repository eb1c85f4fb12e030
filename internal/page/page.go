// Package page is where on-call reads findings, since labels carry no text.
// It is rendered on the server, and loads nothing from anywhere else.
package page

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

//go:embed *.html style.css page.js
var assets embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"code": withCode, "text": quote.Visible, "plural": report.Plural, "number": report.Number, "pathOf": pathOf,
}).ParseFS(assets, "*.html"))

// Site is what the pages show.
type Site struct {
	Report  func() *report.Report
	Version string
	// Source says what is being read, and ReadAt up to when all of it is known to be current.
	Source string
	ReadAt func() time.Time

	RunbookNames []string
	Runbook      func(name string) (markdown []byte, found bool)
	RunbookFor   func(*check.Check, *check.Reason) (name string)
}

// Handler serves the findings, their JSON and the runbooks.
func (s Site) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.serveOverview)
	mux.HandleFunc("GET /findings", s.serveList)
	mux.HandleFunc("GET /clusters/{name}", s.serveCluster)
	mux.HandleFunc("GET /api/findings", s.serveJSON)
	mux.HandleFunc("GET /runbooks/{$}", s.serveRunbookIndex)
	mux.HandleFunc("GET /runbooks/{name}", s.serveRunbook)
	mux.Handle("GET /style.css", http.FileServerFS(assets))
	mux.Handle("GET /page.js", http.FileServerFS(assets))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

func (s Site) serveJSON(w http.ResponseWriter, r *http.Request) {
	latest := s.Report()
	filter, err := query(r.URL.Query()).filter(latest)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	for _, cluster := range filter.Clusters {
		if err := latest.RequireCluster(cluster); err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = latest.WriteJSON(patientWriter{w}, filter) // It fails only if the client has gone.
}

// patientWriter lets a response take as long as the client goes on reading. Millions
// of findings take longer to write than the server allows for a whole response.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Write(data []byte) (int, error) {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(time.Minute)) // Without it, the server's own deadline stands.
	return w.ResponseWriter.Write(data)
}

// frame is what every page has. Links are relative, so that a proxy may add a prefix.
type frame struct{ Title, Root, Version string }

func render[T any](w http.ResponseWriter, status int, name string, data T) {
	var page bytes.Buffer
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w)
}
