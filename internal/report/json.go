package report

import (
	"bufio"
	"io"
	"iter"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

type reportJSON struct {
	At       time.Time    `json:"at"`
	Checks   []checkJSON  `json:"checks"`
	Findings findingsJSON `json:"findings"`
	Notes    []string     `json:"notes,omitempty"`
}

type checkJSON struct {
	ID      string      `json:"id"`
	State   check.State `json:"state"`
	Objects int         `json:"objects"`
	Detail  string      `json:"detail"`
	Ignored int         `json:"ignored,omitzero"`
}

type findingJSON struct {
	Check     string            `json:"check"`
	Severity  string            `json:"severity"`
	Labels    map[string]string `json:"labels"`
	Since     time.Time         `json:"since,omitzero"`
	FirstSeen time.Time         `json:"first_seen,omitzero"`
	Pending   bool              `json:"pending"`
	Message   string            `json:"message"`
}

// findingsJSON formats one finding at a time, as there may be very many.
type findingsJSON iter.Seq[*Finding]

func (findings findingsJSON) MarshalJSONTo(encoder *jsontext.Encoder) error {
	if err := encoder.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	labels := map[string]string{}
	for f := range findings {
		clear(labels)
		values := f.Check.LabelValues(&f.Finding)
		for i, name := range f.Check.LabelNames() {
			labels[name] = values[i]
		}
		err := json.MarshalEncode(encoder, &findingJSON{
			Check: f.Check.ID, Severity: f.Severity.String(), Labels: labels, Since: f.Since.Time,
			FirstSeen: wholeSeconds(f.FirstSeen), Pending: f.Pending, Message: f.Message(),
		})
		if err != nil {
			return err
		}
	}
	return encoder.WriteToken(jsontext.EndArray)
}

// WriteJSON prints every check, and every finding that the filter keeps, in a stable order.
func (r *Report) WriteJSON(w io.Writer, filter Filter) error {
	out := reportJSON{At: wholeSeconds(r.At), Findings: findingsJSON(r.Findings(filter)), Notes: r.Notes}
	for _, result := range r.Results {
		out.Checks = append(out.Checks, checkJSON{
			ID: result.Check.ID, State: result.State, Objects: result.Examined, Detail: result.Detail, Ignored: result.Ignored,
		})
	}
	return EncodeJSON(w, &out)
}

// EncodeJSON prints a value in the style of all of fleetdrift's JSON output.
func EncodeJSON[T any](w io.Writer, value *T) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	encoder := jsontext.NewEncoder(buffered, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err := json.MarshalEncode(encoder, value, json.Deterministic(true)); err != nil {
		return err
	}
	return buffered.Flush()
}

func wholeSeconds(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }
