// Package terminal prints for a person at a terminal.
package terminal

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// These keep an outage of 700 clusters from scrolling everything else away.
const (
	shownPerReason = 10
	shownPerOutage = 3
	clustersNamed  = 20
)

type printer struct {
	*bufio.Writer
	report *report.Report
	colour bool
	// width is that of the terminal, or 0.
	width int
}

// WriteReport prints the findings by object, worst first, and then what was examined.
func WriteReport(w io.Writer, r *report.Report, filter report.Filter) error {
	p := printer{Writer: bufio.NewWriter(w), report: r, colour: wantsColour(w), width: widthOf(w)}
	for _, groups := range groupBy(r.ByUrgency(filter), identityOfSubject) {
		p.subject(groups)
	}
	p.checks()
	for _, note := range r.Notes {
		p.line("Note: ", plain(note))
	}
	p.line("Judged at ", plain(r.At.UTC().Format(time.RFC3339)+". "), styled{bold, r.Summary()})
	return p.Flush()
}

// identityOfSubject is not a pointer, as two inputs may each hold the same object.
func identityOfSubject(f *report.Group) [2]object.Key {
	return [2]object.Key{{Namespace: f.Subject.Kind.Group, Name: f.Subject.Kind.Name}, f.Subject.Key}
}

// groupBy keeps the order of items, and orders groups by their first.
func groupBy[T any, K comparable](items []T, keyOf func(T) K) (groups [][]T) {
	index := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		i, known := index[key]
		if !known {
			i, index[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

func (p printer) subject(groups []*report.Group) {
	subject := groups[0].Subject
	title, cluster := subject.Title(), groups[0].Worst().Cluster()
	if cluster != "" && !slices.ContainsFunc(groups, func(g *report.Group) bool { return g.Count > 1 || g.Worst().Cluster() != cluster }) {
		title += " (cluster " + cluster + ")"
	}
	p.line("", styled{bold, title})
	type sort struct {
		reason   *check.Reason
		silenced bool
	}
	for _, alike := range groupBy(groups, func(g *report.Group) sort { return sort{g.Reason, g.Worst().Silence() != nil} }) {
		p.reason(alike)
	}
	p.line("  ", styled{faint, "$ " + subject.Command("get") + " -o yaml"})
	p.line("")
}

func (p printer) reason(groups []*report.Group) {
	total := report.Count(groups)
	shown := min(total, shownPerReason)
	if total > shownPerReason && groups[0].Worst().Cluster() != "" {
		shown = shownPerOutage
	}
	findings := report.Window(groups, 0, shown+clustersNamed)
	for _, f := range findings[:shown] {
		p.line("  ", styled{colourOf(f.Urgency()), fmt.Sprintf("%-8s", strings.ToUpper(f.Urgency()))},
			plain("  "+f.Check.ID+"/"+f.Reason.Name+", "+p.report.AgeText(f)))
		p.paragraph(f.Message())
		if silence := f.Silence(); silence != nil {
			p.paragraph(describeSilence(silence))
		}
	}
	if total > shown {
		p.paragraph(fmt.Sprintf("And %d more like these, which -o json lists%s.", total-shown, clustersOf(findings[shown:], total-shown)))
	}
	if next := groups[0].Next(); next != "" {
		p.paragraph("Next: " + next)
	}
}

func describeSilence(s *report.Silence) string {
	text := "Ignored with no end date"
	if s.Until != "" {
		text = "Ignored until " + s.Until
	}
	if s.Reason == "" {
		return text + "."
	}
	return text + ": " + s.Reason
}

// clustersOf names the clusters of the first of some findings.
func clustersOf(first []report.Finding, total int) string {
	if first[0].Cluster() == "" {
		return ""
	}
	var names []string
	for _, f := range first {
		names = append(names, f.Cluster())
	}
	if total > len(first) {
		names = append(names, "and others")
	}
	return ": " + strings.Join(names, ", ")
}

// paragraph wraps on a terminal only, so that a pipe gets one line to search.
func (p printer) paragraph(text string) {
	const indent, narrowest = "            ", 30
	for room := p.width - len(indent); room >= narrowest && len(text) > room; {
		cut := strings.LastIndexByte(text[:room+1], ' ')
		if cut <= 0 {
			break
		}
		p.line(indent, plain(text[:cut]))
		text = text[cut+1:]
	}
	p.line(indent, plain(text))
}

// checks says each cause once, however many checks share it.
func (p printer) checks() {
	type outcome struct {
		state  check.State
		detail string
	}
	groups := groupBy(p.report.Results, func(r *report.Result) outcome { return outcome{r.State, r.Detail} })
	for _, state := range check.States {
		for _, results := range groups {
			if first := results[0]; first.State == state {
				p.checkGroup(results)
			}
		}
	}
	p.line("")
}

var headings = map[check.State]string{
	check.OK: "Examined", check.NotApplicable: "Not applicable", check.Partial: "PARTIAL", check.Blind: "BLIND",
}

func (p printer) checkGroup(results []*report.Result) {
	first := results[0]
	heading := styled{colourOf(string(first.State)), headings[first.State] + ":"}
	if first.State == check.NotApplicable {
		p.line("", heading, plain(fmt.Sprintf(" %s, as %s", plural(len(results), "check"), first.Detail)))
		return
	}
	p.line("", heading, plain(strings.TrimRight(" "+first.Detail, " ")))
	for _, r := range results {
		if r.State == check.Blind {
			p.line("  ", plain(r.Check.ID))
		} else {
			p.line("  ", plain(fmt.Sprintf("%-38s %s", r.Check.ID, plural(r.Examined, "object"))))
		}
	}
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// line is the only way to print, so that no text from an object goes unescaped.
// Write errors surface in Flush.
func (p printer) line(prefix string, parts ...styled) {
	_, _ = p.WriteString(prefix)
	for _, part := range parts {
		text := quote.Visible(part.text)
		if p.colour && part.style != "" {
			text = "\x1b[" + string(part.style) + "m" + text + "\x1b[0m"
		}
		_, _ = p.WriteString(text)
	}
	_ = p.WriteByte('\n')
}
