package report

import (
	"bufio"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"iter"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

type reportJSON struct {
	At        time.Time      `json:"at"`
	Checks    []checkJSON    `json:"checks"`
	Incidents []incidentJSON `json:"incidents"`
	Findings  findingsJSON   `json:"findings"`
	Notes     []string       `json:"notes,omitempty"`
}

type incidentJSON struct {
	Title    string    `json:"title"`
	Severity string    `json:"severity"`
	Check    string    `json:"check"`
	Reason   string    `json:"reason"`
	Kind     string    `json:"kind"`
	Findings int       `json:"findings"`
	Clusters int       `json:"clusters"`
	Since    time.Time `json:"since,omitzero"`
}

type checkJSON struct {
	ID      string      `json:"id"`
	State   check.State `json:"state"`
	Objects int         `json:"objects"`
	Detail  string      `json:"detail"`
	Ignored int         `json:"ignored,omitzero"`
}

type findingJSON struct {
	ID          string     `json:"id"`
	Check       string     `json:"check"`
	Severity    string     `json:"severity"`
	Kind        string     `json:"kind"`
	Labels      labelsJSON `json:"labels"`
	Cluster     string     `json:"cluster,omitzero"`
	Since       time.Time  `json:"since,omitzero"`
	FirstSeen   time.Time  `json:"first_seen,omitzero"`
	Pending     bool       `json:"pending"`
	Message     string     `json:"message"`
	Next        string     `json:"next"`
	ExplainedBy string     `json:"explained_by,omitzero"`
	Ignored     *Silence   `json:"ignored,omitzero"`
}

// labelsJSON is an object. It is several times faster to write than a map, which has to be sorted.
type labelsJSON struct{ names, values []string }

func (l *labelsJSON) MarshalJSONTo(encoder *jsontext.Encoder) error {
	err := encoder.WriteToken(jsontext.BeginObject)
	for i, name := range l.names {
		err = cmp.Or(err, encoder.WriteToken(jsontext.String(name)), encoder.WriteToken(jsontext.String(l.values[i])))
	}
	return cmp.Or(err, encoder.WriteToken(jsontext.EndObject))
}

// findingsJSON writes one finding at a time, because there may be millions.
type findingsJSON struct {
	report *Report
	groups iter.Seq[*Group]
}

func (all findingsJSON) MarshalJSONTo(encoder *jsontext.Encoder) error {
	if err := encoder.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	for g := range all.groups {
		out := findingJSON{Check: g.Check.ID, Severity: g.Severity.String(), Kind: g.Subject.Kind.Name, Next: g.Next()}
		out.Labels.names = g.Check.LabelNames()
		for f := range g.Findings() {
			out.ID, out.Labels.values, out.Cluster, out.Message = f.ID(), f.LabelValues(), f.Cluster(), f.Message()
			out.Since, out.FirstSeen, out.Pending, out.ExplainedBy = f.Since(), f.FirstSeen(), f.Pending(), ""
			out.Ignored = f.Silence()
			if cause, explained := all.report.CauseOf(f); explained {
				out.ExplainedBy = cause.ID()
			}
			if err := json.MarshalEncode(encoder, &out); err != nil {
				return err
			}
		}
	}
	return encoder.WriteToken(jsontext.EndArray)
}

// WriteJSON prints every check, and the findings that the filter keeps with their incidents, in a stable order.
func (r *Report) WriteJSON(w io.Writer, filter Filter) error {
	out := reportJSON{At: r.At.UTC().Truncate(time.Second), Findings: findingsJSON{r, r.Groups(filter)}, Notes: r.Notes}
	for _, result := range r.Results {
		out.Checks = append(out.Checks, checkJSON{
			ID: result.Check.ID, State: result.State, Objects: result.Examined, Detail: result.Detail, Ignored: result.Ignored(),
		})
	}
	for _, i := range r.Incidents(filter) {
		out.Incidents = append(out.Incidents, incidentJSON{
			Title: i.Title(), Severity: i.Severity.String(), Check: i.Check.ID, Reason: i.Reason.Name, Kind: i.Kind,
			Findings: i.Findings, Clusters: len(i.Clusters), Since: i.Since(),
		})
	}
	return EncodeJSON(w, &out)
}

// EncodeJSON prints a value in the style of all of fleetdrift's JSON output.
func EncodeJSON[T any](w io.Writer, value *T) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	encoder := jsontext.NewEncoder(buffered, jsontext.WithIndent("  "), object.JSONOptions)
	if err := json.MarshalEncode(encoder, value, json.Deterministic(true)); err != nil {
		return err
	}
	return buffered.Flush()
}
