package placement

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// table lines up cells, and keeps text from objects from acting on the terminal.
type table struct{ *tabwriter.Writer }

func newTable(w io.Writer) table { return table{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)} }

func (t table) line(cells ...string) {
	for i := range cells {
		cells[i] = quote.Visible(cells[i])
	}
	_, _ = fmt.Fprintln(t, strings.Join(cells, "\t")) // Flush returns the error.
}

// WriteText prints the explanation for a person.
func (e *Explanation) WriteText(w io.Writer) error {
	out := newTable(w)
	selected := fmt.Sprint(e.Selected)
	if e.Requested != nil {
		selected += fmt.Sprintf(" of %d requested", *e.Requested)
	}
	out.line("Placement:", e.Placement)
	out.line("Selected:", selected)
	out.line("Usable sets:", cmp.Or(strings.Join(e.Sets, ", "), "none"))
	for _, note := range e.Notes {
		out.line("Note:", note)
	}

	out.line()
	out.line("CLUSTER", "SELECTED", "STEP", "DETAIL")
	var tolerations []string
	for _, v := range e.Clusters {
		out.line(v.Cluster, map[bool]string{true: "yes", false: "no"}[v.Selected], v.Step, v.Detail)
		for _, t := range v.Tolerations {
			tolerations = append(tolerations, t.String())
		}
	}

	if len(tolerations) > 0 {
		out.line()
		out.line("To readmit what taints keep out, add to spec.tolerations (" + e.editCommand + "):")
		slices.Sort(tolerations)
		for _, t := range slices.Compact(tolerations) {
			out.line("  - " + t)
		}
	}
	return out.Flush()
}
