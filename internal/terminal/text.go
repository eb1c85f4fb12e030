package terminal

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// text is the format for a terminal or a pipe.
type text struct {
	to     io.Writer
	colour bool
	// width is that of the terminal, or 0.
	width int
}

const indent = "            "

func (t *text) heading(words string) { t.wrapped("", styled{bold, words}) }

func (t *text) section(words string) {
	if t.line(""); words != "" {
		t.line("", styled{bold, words})
	}
}

func (t *text) incident(r *report.Report, i *report.Incident) {
	t.line("")
	t.line("", badge(i.Severity.String()), styled{bold, "  " + i.Title()}, plain(" ("+r.Extent(i)+")"))
}

func (t *text) finding(r *report.Report, f report.Finding, label string) {
	grade := f.Severity.String()
	if f.Silence() != nil {
		grade = "ignored"
	}
	t.line("  ", badge(grade), plain("  "+kindOf(r, f, label)+": "), styled{bold, f.Title()})
}

// kindOf says what sort of finding it is, in fleetdrift's own words.
func kindOf(r *report.Report, f report.Finding, label string) string {
	words := f.Check.ID + "/" + f.Reason.Name + ", " + r.AgeText(f)
	if label != "" {
		words += ", " + label
	}
	return words
}

func badge(grade string) styled {
	return styled{colourOf(grade), fmt.Sprintf("%-8s", strings.ToUpper(grade))}
}

func (t *text) detail(lead, words string) {
	t.wrapped(indent, plain(strings.TrimSpace(lead+" "+words)))
}
func (t *text) advice(lead, words string) { t.detail(lead, words) }
func (t *text) remark(lead, words string) {
	t.wrapped("", plain(strings.TrimRight(lead+" "+words, " ")))
}

// wrapped wraps on a terminal only, so that a pipe gets one line to search.
func (t *text) wrapped(prefix string, part styled) {
	const narrowest = 30
	for room := t.width - len(prefix); room >= narrowest && len(part.text) > room; room = t.width - len(prefix) {
		cut := strings.LastIndexByte(part.text[:room+1], ' ')
		if cut <= len(part.text)-len(strings.TrimLeft(part.text, " ")) {
			break
		}
		t.line(prefix, styled{part.style, part.text[:cut]})
		prefix, part.text = cmp.Or(prefix, "    "), part.text[cut+1:]
	}
	t.line(prefix, part)
}

// line is the only way to print, so that no text from an object goes unescaped. The writer keeps any error.
func (t *text) line(prefix string, parts ...styled) {
	_, _ = io.WriteString(t.to, prefix)
	for _, part := range parts {
		words := quote.Visible(part.text)
		if t.colour && part.style != "" {
			words = "\x1b[" + string(part.style) + "m" + words + "\x1b[0m"
		}
		_, _ = io.WriteString(t.to, words)
	}
	_, _ = io.WriteString(t.to, "\n")
}
