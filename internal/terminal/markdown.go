package terminal

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// markdown is the format for a ticket. Text from objects goes into code spans,
// where it can be neither markup nor a link, and mentions nobody.
type markdown struct{ to io.Writer }

var (
	backticks = regexp.MustCompile("`+")
	markup    = regexp.MustCompile("[\\\\`*\\[\\]<>&|~#!@]")
)

func code(text string) string {
	fence := "`"
	for _, run := range backticks.FindAllString(text, -1) {
		fence = max(fence, run+"`")
	}
	if text = quote.Visible(text); fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// prose escapes fleetdrift's own words, apart from those that are meant as code.
func prose(text string) string {
	parts := strings.Split(text, "`")
	for i, part := range parts {
		if parts[i] = markup.ReplaceAllString(quote.Visible(part), `\$0`); i%2 == 1 {
			parts[i] = code(part)
		}
	}
	return strings.Join(parts, "")
}

func (m markdown) printf(form string, args ...any) { _, _ = fmt.Fprintf(m.to, form, args...) } // The writer keeps any error.

func (m markdown) heading(text string) { m.printf("# fleetdrift: %s\n", prose(text)) }

func (m markdown) section(text string) {
	if text == "" {
		m.printf("\n---\n")
	} else {
		m.printf("\n## %s\n", prose(text))
	}
}

func (m markdown) incident(r *report.Report, i *report.Incident) {
	m.printf("\n## %s: %s\n\n- Extent: %s\n", strings.ToUpper(i.Severity.String()), i.TitleWith(code), r.Extent(i))
}

func (m markdown) finding(r *report.Report, f report.Finding, label string) {
	m.printf("- **%s** %s: %s\n", f.Severity, code(f.Title()), prose(kindOf(r, f, label)))
}

func (m markdown) detail(lead, text string) {
	m.printf("  - %s\n", strings.TrimSpace(lead+" "+code(text)))
}

func (m markdown) advice(lead, text string) {
	m.printf("  - %s\n", strings.TrimSpace(lead+" "+prose(text)))
}

func (m markdown) remark(lead, text string) {
	if text != "" {
		text = " " + code(text)
	}
	m.printf("\n%s%s\n", prose(lead), text)
}
