package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Number writes a count for a person, as in 14,210.
func Number(n int) string { return humanize.Comma(int64(n)) }

// Plural counts things whose plural ends in s.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Headline sums up some incidents in a sentence or two. It never calls a
// cluster clean on the strength of checks that saw nothing.
func (r *Report) Headline(incidents []*Incident) string {
	var (
		bySeverity [check.Critical + 1]int
		counts     []string
		clusters   []string
	)
	for _, i := range incidents {
		bySeverity[i.Severity]++
		clusters = append(clusters, i.Clusters...)
	}
	for _, severity := range []check.Severity{check.Critical, check.Warning, check.Info} {
		if bySeverity[severity] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", bySeverity[severity], severity))
		}
	}
	found := Plural(len(incidents), "incident")
	if slices.Sort(clusters); len(clusters) > 0 {
		found += " on " + Plural(len(slices.Compact(clusters)), "cluster")
	}
	found += ": " + strings.Join(counts, ", ") + "."

	switch incomplete := r.Gaps() != nil; {
	case len(incidents) > 0 && incomplete:
		return found + " The answer is incomplete."
	case len(incidents) > 0:
		return found
	case !r.ExaminedAnything():
		return "No object was examined."
	case incomplete:
		return "The answer is incomplete. Nothing was found in what could be judged."
	default:
		return "No findings."
	}
}

// Gap is one reason why findings may be missing.
type Gap struct {
	Cause string
	// Results are those of the checks that it impairs. A file can be lost without any being known to.
	Results []*Result
}

// Impact says how many checks the gap costs, and how badly.
func (g Gap) Impact() string {
	if g.Results == nil {
		return "lost"
	}
	return Plural(len(g.Results), "check") + " " + string(g.Results[0].State)
}

// Gaps says each cause once, however many checks share it.
func (r *Report) Gaps() (gaps []Gap) {
	for _, loss := range r.Losses {
		gaps = append(gaps, Gap{Cause: loss})
	}
	for _, result := range r.Results {
		if !result.Impaired() {
			continue
		}
		i := slices.IndexFunc(gaps, func(g Gap) bool {
			return g.Cause == result.Detail && g.Results != nil && g.Results[0].State == result.State
		})
		if i < 0 {
			i, gaps = len(gaps), append(gaps, Gap{Cause: result.Detail})
		}
		gaps[i].Results = append(gaps[i].Results, result)
	}
	return gaps
}

// Coverage says in a sentence or two how many checks ran, and what was left out on purpose.
func (r *Report) Coverage() string {
	var ran, idle, silenced int
	for _, result := range r.Results {
		switch silenced += result.Ignored(); result.State {
		case check.NotApplicable:
			idle++
		case check.OK, check.Partial:
			ran++
		case check.Blind:
		}
	}
	text := Plural(ran, "check") + " ran."
	if idle > 0 {
		text += " Not applicable: " + Plural(idle, "check") + "."
	}
	if silenced > 0 {
		text += " Silenced: " + Plural(silenced, "finding") + "."
	}
	return text
}

// AgeText is the age for a person, who should know when it is only a lower bound, and whether it alerts yet.
func (r *Report) AgeText(f Finding) string {
	text := "for " + check.FormatDuration(f.Age(r.At))
	switch {
	case f.provenStart() == 0:
		return "age unknown"
	case f.Since().IsZero():
		text = "seen " + text
	}
	switch left := check.FormatDuration(f.AlertAfter - f.Age(r.At)); {
	case !f.Pending() || f.silencedBy != nil:
		return text
	case slices.ContainsFunc(f.Check.Alerts, func(a *check.Alert) bool { return a.Unless != "" && f.Check.Label(&f.Fault, a.Unless) != "" }):
		return text + ", pending for another " + left
	default:
		return text + ", pending: alerts in " + left + " at the earliest"
	}
}

// Extent gives the age and the size of an incident.
func (r *Report) Extent(i *Incident) string {
	text := r.AgeText(i.Oldest)
	if i.Standing > 0 {
		text, _, _ = strings.Cut(text, ", pending")
	}
	if i.Findings > 1 {
		text += "; " + Plural(i.Findings, "finding")
	}
	if len(i.Clusters) > 1 {
		text += " on " + Plural(len(i.Clusters), "cluster")
	}
	return text
}

// Describe says for how long and why a finding is silenced.
func (s *Silence) Describe() string {
	text := "Ignored with no end date"
	if s.Until != "" {
		text = "Ignored until " + s.Until
	}
	if s.Reason == "" {
		return text + "."
	}
	return text + ": " + s.Reason
}
