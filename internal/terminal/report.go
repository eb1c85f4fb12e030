package terminal

import (
	"io"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// WriteReport prints the incidents, worst first, and then what could not be seen.
func WriteReport(w io.Writer, r *report.Report, filter report.Filter, options Options) error {
	incidents := r.Incidents(filter)
	return write(w, options, func(p *printer) {
		p.heading(r.Headline(incidents))
		for n, i := range first(p, incidents, p.titles) {
			if p.incident(r, i); n >= p.incidents {
				p.cut = true
				continue
			}
			if len(i.Clusters) > 1 {
				p.detail("Clusters:", p.someOf(i.Clusters))
			}
			p.findings(r, i.Blocks)
		}
		if more := len(incidents) - p.titles; more > 0 {
			p.section("And " + report.Plural(more, "more incident") + ".")
		}
		if silenced := r.Silenced(filter); filter.WithSilenced && silenced != nil {
			p.section("Silenced")
			p.findings(r, silenced)
		}
		p.closing(r, r.Notes)
	})
}

func (p *printer) findings(r *report.Report, blocks []report.Block) {
	for _, b := range first(p, blocks, p.blocks) {
		label := ""
		if b.Effect {
			label = "an effect"
		}
		shown := b.First(p.perBlock)
		for _, f := range shown {
			p.one(r, f, label)
		}
		if more := b.Count - len(shown); more > 0 {
			p.cut = true
			p.advice("", "And "+report.Number(more)+" more like that.")
		}
		if next := b.Worst().Next(); next != "" {
			p.advice("Next:", next)
		}
	}
}

func (p *printer) one(r *report.Report, f report.Finding, label string) {
	p.finding(r, f, label)
	p.detail("", f.Message())
	if silence := f.Silence(); silence != nil {
		p.detail("", silence.Describe())
	}
}

// closing says what could not be seen, and what was.
func (p *printer) closing(r *report.Report, notes []string) {
	p.section("")
	for _, gap := range first(p, r.Gaps(), p.remarks) {
		p.remark("Incomplete ("+gap.Impact()+"):", gap.Cause)
	}
	notes = slices.DeleteFunc(slices.Clone(notes), func(note string) bool { return slices.Contains(r.Losses, note) })
	for _, note := range first(p, notes, p.remarks) {
		p.remark("Note:", note)
	}
	if p.depth == whole {
		for _, result := range r.Results {
			if result.Examined > 0 || result.Impaired() {
				p.remark("Examined:", result.Check.ID+", "+report.Plural(result.Examined, "object")+", "+string(result.State))
			}
		}
	}
	p.remark("Judged at "+r.At.UTC().Format(time.RFC3339)+". "+r.Coverage(), "")
}

// WriteDiff prints what appeared first.
func WriteDiff(w io.Writer, d *report.Diff, options Options) error {
	sections := d.Sections()
	blocks := make([][]report.Block, len(sections))
	for i, s := range sections {
		blocks[i] = report.BlocksOf(s.Groups)
	}
	return write(w, options, func(p *printer) {
		p.heading(d.Headline())
		p.remark("The old dump was judged at "+d.Old.At.UTC().Format(time.RFC3339)+".", "")
		for i, s := range sections {
			if s.Groups != nil {
				p.section(s.Name)
				p.findings(s.Report, blocks[i])
			}
		}
		p.closing(d.New.Report, d.Notes())
	})
}

// WriteStory prints all that is known of one cluster.
func WriteStory(w io.Writer, r *report.Report, s *report.Story) error {
	return write(w, Options{All: true}, func(p *printer) {
		p.heading(s.Headline())
		p.remark(s.Examined(), "")
		for i, o := range s.Objects {
			if i == 0 || o.Chapter != s.Objects[i-1].Chapter {
				p.section(strings.ToUpper(string(o.Chapter[:1])) + string(o.Chapter[1:]))
			}
			state := o.State
			if !o.Since.IsZero() {
				state += " (since " + o.Since.Format(time.RFC3339) + ")"
			}
			p.remark("  "+o.Kind+" "+o.Path()+":", state)
		}
		p.placements(s.Placements)
		if s.Findings != nil {
			p.section("Findings, causes first")
		}
		for i, f := range s.Findings {
			label := ""
			if cause, explained := r.CauseOf(f); explained {
				label = "an effect of " + cause.Reason.Name
			}
			if p.one(r, f, label); f.Next() != "" && (i == len(s.Findings)-1 || s.Findings[i+1].Next() != f.Next()) {
				p.advice("Next:", f.Next())
			}
		}
		p.depth = depths[0]
		p.closing(r, r.Notes)
	})
}

func (p *printer) placements(all []check.StoryPlacement) {
	if all == nil {
		return
	}
	p.section("Placements")
	unwanted := 0
	for _, each := range all {
		switch {
		case !each.Wanted && len(all) > depths[0].perBlock:
			unwanted++
		case each.Selected:
			p.remark("  "+each.Placement+" takes it:", each.Detail)
		default:
			p.remark("  "+each.Placement+" leaves it out:", each.Detail)
		}
	}
	if unwanted > 0 {
		p.remark("  "+report.Plural(unwanted, "other placement")+" did not ask for it. With -o json, each says why.", "")
	}
}
