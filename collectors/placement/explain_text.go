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

// WriteText prints the explanation for a person.
func (e *Explanation) WriteText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	line := func(cells ...string) {
		for i := range cells {
			cells[i] = quote.Visible(cells[i])
		}
		_, _ = fmt.Fprintln(out, strings.Join(cells, "\t")) // Flush returns the error
	}

	selected := fmt.Sprint(e.Selected)
	if e.Requested != nil {
		selected += fmt.Sprintf(" of %d requested", *e.Requested)
	}
	line("Placement:", e.Placement)
	line("Selected:", selected)
	line("Usable sets:", cmp.Or(strings.Join(e.Sets, ", "), "none"))
	for _, note := range e.Notes {
		line("Note:", note)
	}

	line()
	line("CLUSTER", "SELECTED", "STEP", "DETAIL")
	var tolerations []string
	for _, v := range e.Clusters {
		line(v.Cluster, map[bool]string{true: "yes", false: "no"}[v.Selected], v.Step, v.Detail)
		for _, t := range v.Tolerations {
			tolerations = append(tolerations, t.String())
		}
	}

	if len(tolerations) > 0 {
		line()
		line("To readmit what taints keep out, add to spec.tolerations (" + e.editCommand + "):")
		slices.Sort(tolerations)
		for _, t := range slices.Compact(tolerations) {
			line("  - " + t)
		}
	}
	return out.Flush()
}
