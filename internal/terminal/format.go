// Package terminal prints for a person: as text for a terminal, or as Markdown for a ticket.
package terminal

import (
	"bufio"
	"bytes"
	"io"
	"math"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/report"
)

// format writes the parts of a report. It has to keep every text from acting on its reader.
type format interface {
	heading(text string)
	section(text string)
	incident(r *report.Report, i *report.Incident)
	finding(r *report.Report, f report.Finding, label string)
	// detail is text that may come from objects, and advice is fleetdrift's own, with `code`.
	detail(lead, text string)
	advice(lead, text string)
	// remark stands apart from any finding. Its text may come from objects.
	remark(lead, text string)
}

// Options say how to print.
type Options struct {
	Markdown bool
	// All prints every finding, however long that gets.
	All bool
}

// depth is how much of a report is shown.
type depth struct {
	// incidents have their findings shown, and titles only their titles. Each block of findings is cut to perBlock.
	incidents, titles, blocks, perBlock int
	remarks                             int
}

var whole = depth{math.MaxInt, math.MaxInt, math.MaxInt, math.MaxInt, math.MaxInt}

// depths go from the most that is ever shown by default to what always fits.
var depths = []depth{
	{20, 30, 10, 10, 10},
	{20, 30, 10, 3, 10},
	{20, 30, 10, 2, 6},
	{20, 30, 6, 1, 6},
	{10, 30, 3, 1, 4},
	{6, 24, 3, 1, 4},
	{3, 20, 3, 1, 3},
	{1, 12, 2, 1, 2},
	{0, 10, 0, 0, 2},
}

// twoScreens is the number of lines that text is held to. A ticket takes more.
const twoScreens, oneTicket = 80, 240

// printer lays a report out in any format.
type printer struct {
	format
	depth
	// cut is set once anything has been left out.
	cut bool
}

// write prints at the greatest depth that fits.
func write(w io.Writer, options Options, layOut func(*printer)) error {
	room := twoScreens
	if options.Markdown {
		room = oneTicket
	}
	attempt := func(to io.Writer, d depth) {
		p := &printer{depth: d, format: &text{to, wantsColour(w), widthOf(w)}}
		if options.Markdown {
			p.format = markdown{to}
		}
		if layOut(p); p.cut {
			p.remark("Some of this is left out. See all of it with --all or -o json, or one cluster with fleetdrift explain cluster NAME.", "")
		}
	}
	if options.All {
		buffered := bufio.NewWriter(w)
		attempt(buffered, whole)
		return buffered.Flush()
	}
	var page bytes.Buffer
	for _, d := range depths {
		page.Reset()
		if attempt(&page, d); bytes.Count(page.Bytes(), []byte("\n")) <= room {
			break
		}
	}
	_, err := page.WriteTo(w)
	return err
}

// first returns up to so many of some things, and notes if there were more.
func first[T any](p *printer, all []T, most int) []T {
	p.cut = p.cut || len(all) > most
	return all[:min(len(all), most)]
}

// someOf names the first few of some clusters.
func (p *printer) someOf(names []string) string {
	const named = 8
	if p.depth == whole || len(names) <= named {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:named], ", ") + " and " + report.Number(len(names)-named) + " more"
}
