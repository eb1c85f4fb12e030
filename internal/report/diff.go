package report

import (
	"io"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Side is a report with the objects that it was made from.
type Side struct {
	*Report
	Tables snapshot.Tables
}

// ForgetObjects keeps only what Compare needs of the older side, so that two dumps are never held at once.
func (s Side) ForgetObjects() {
	s.Tell = nil // It holds every table.
	for in, table := range s.Tables {
		s.Tables[in] = table.Emptied()
	}
}

// Diff is what changed between two reports of the same checks.
type Diff struct {
	Old, New Side
	// Appeared and Standing are findings of New. Resolved and Unknown are findings of Old.
	Appeared, Standing, Resolved, Unknown []*Group
}

// Compare never calls a finding resolved unless New could have made it again.
// One that New has silenced, or replaced by a better one, is still standing.
func Compare(older, newer Side) *Diff {
	d := &Diff{Old: older, New: newer}
	keep := func(list *[]*Group, g *Group) {
		if g != nil {
			*list = append(*list, g)
		}
	}
	for i, before := range older.Results {
		after := newer.Results[i]
		was, audible, is := idsOf(before.Groups, before.Silenced, before.Replaced), idsOf(before.Groups), idsOf(after.Groups, after.Silenced, after.Replaced)
		for _, g := range after.Groups {
			keep(&d.Appeared, g.Where(func(f Finding) bool { return !was[f.hash()] }))
			keep(&d.Standing, g.Where(func(f Finding) bool { return was[f.hash()] }))
		}
		for _, g := range slices.Concat(after.Silenced, after.Replaced) {
			keep(&d.Standing, g.Where(func(f Finding) bool { return audible[f.hash()] }))
		}
		canJudge := d.judgeOf(after)
		for _, g := range before.Groups {
			judged := canJudge(g)
			keep(&d.Resolved, g.Where(func(f Finding) bool { return !is[f.hash()] && judged && d.knowsOf(f) }))
			keep(&d.Unknown, g.Where(func(f Finding) bool { return !is[f.hash()] && (!judged || !d.knowsOf(f)) }))
		}
	}
	return d
}

func idsOf(lists ...[]*Group) map[uint64]bool {
	ids := map[uint64]bool{}
	for _, g := range slices.Concat(lists...) {
		for f := range g.Findings() {
			ids[f.hash()] = true
		}
	}
	return ids
}

// judgeOf returns a function that says whether New has come to a verdict on a fault of Old.
func (d *Diff) judgeOf(after *Result) func(*Group) bool {
	c := after.Check
	// A dump without some kind changes no state where that kind only refines a rule, but it does change findings.
	lostAKind := !c.Generic && slices.ContainsFunc(slices.Concat(c.Inputs(), c.Borrowed), func(in *snapshot.Input) bool {
		older, newer := d.Old.Tables[in], d.New.Tables[in]
		return older != nil && newer != nil && older.Gap("") == "" && newer.Gap("") != ""
	})
	doubted := map[check.Link]bool{}
	for _, u := range after.Doubts {
		doubted[check.LinkTo(u.Subject)] = true
	}
	return func(g *Group) bool {
		i := slices.IndexFunc(c.Subjects, func(in *snapshot.Input) bool { return in.Kind == *g.Subject.Kind })
		return after.State != check.Blind && !lostAKind && !doubted[check.LinkTo(g.Subject)] && i >= 0 && d.New.Tables[c.Subjects[i]].Doubt(g.Subject.Key) == ""
	}
}

// knowsOf is false where the finding may have gone only because New says too little of its cluster.
func (d *Diff) knowsOf(f Finding) bool {
	key := object.Key{Name: f.Cluster()}
	was, is := d.Old.Member(key.Name), d.New.Member(key.Name)
	switch {
	case was == nil:
		return true
	case d.New.Fleet.Doubt(key) != "":
		return false
	case is == nil: // A dump of a few clusters looks like one from which the others were removed.
		return was.Deleting()
	default: // A cluster that is away in another manner has only begun a new limit.
		return is.Available() || !f.Check.Generic || f.Subject.Key != key
	}
}

// Section is one list of a diff, with the report that its findings are from.
type Section struct {
	Name   string
	Report *Report
	Groups []*Group
}

// Sections returns the lists in the order in which people want them.
func (d *Diff) Sections() []Section {
	return []Section{
		{"Appeared", d.New.Report, d.Appeared},
		{"Unknown, since the new dump cannot judge them", d.Old.Report, d.Unknown},
		{"Resolved", d.Old.Report, d.Resolved},
		{"Standing", d.New.Report, d.Standing},
	}
}

// Headline counts the findings of each list.
func (d *Diff) Headline() string {
	text := Plural(Count(d.Appeared), "finding") + " appeared, " + Number(Count(d.Resolved)) + " resolved, " +
		Number(Count(d.Standing)) + " standing, " + Number(Count(d.Unknown)) + " unknown."
	if d.New.Gaps() != nil {
		text += " The answer is incomplete."
	}
	if d.New.At.Before(d.Old.At) {
		text += " The new dump is the older of the two."
	}
	return text
}

// WriteJSON prints the four lists.
func (d *Diff) WriteJSON(w io.Writer) error {
	list := func(side Side, groups []*Group) findingsJSON { return findingsJSON{side.Report, slices.Values(groups)} }
	return EncodeJSON(w, &struct {
		OldAt    time.Time    `json:"old_at"`
		NewAt    time.Time    `json:"new_at"`
		Appeared findingsJSON `json:"appeared"`
		Resolved findingsJSON `json:"resolved"`
		Standing findingsJSON `json:"standing"`
		Unknown  findingsJSON `json:"unknown"`
		Notes    []string     `json:"notes,omitempty"`
	}{
		d.Old.At.UTC().Truncate(time.Second), d.New.At.UTC().Truncate(time.Second),
		list(d.New, d.Appeared), list(d.Old, d.Resolved), list(d.New, d.Standing), list(d.Old, d.Unknown), d.Notes(),
	})
}

// Notes are those of both reports, each once.
func (d *Diff) Notes() []string {
	return append(slices.DeleteFunc(slices.Clone(d.Old.Notes), func(note string) bool { return slices.Contains(d.New.Notes, note) }), d.New.Notes...)
}
