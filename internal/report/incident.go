package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Incident is the root findings of one check, reason and kind, with all that they explain. It is never changed.
type Incident struct {
	Check  *check.Check
	Reason *check.Reason
	Kind   string
	// Severity is the worst of all its findings.
	Severity check.Severity
	// Findings counts them all, and Standing those that are not pending.
	Findings, Standing int
	// Blocks has the roots first. Under a filter it may have only what they explain.
	Blocks []Block
	// Clusters are the managed clusters that any of the findings concerns, in order.
	Clusters []string
	// Oldest is the root that began first.
	Oldest Finding

	subjects map[check.Link]bool
}

// ID is the same in every run.
func (i *Incident) ID() string { return i.Check.ID + "/" + i.Reason.Name + "/" + i.Kind }

// Since is when the first of the roots began, or zero.
func (i *Incident) Since() time.Time { return i.Oldest.provenStart().Time() }

// Title says what the roots are about, and what is wrong with them.
func (i *Incident) Title() string { return i.TitleWith(func(name string) string { return name }) }

// TitleWith is Title for an output that has to mark the name of an object.
func (i *Incident) TitleWith(mark func(name string) string) string {
	subject := i.Oldest.Subject
	one, several := subject.Kind.Name, subject.Kind.Plural()
	ofClusters := subject.Key == object.Key{Name: i.Oldest.Cluster()}
	if ofClusters {
		one, several = "Cluster", "clusters"
	}
	what, verb := one+" "+mark(subject.Path()), " is "
	if len(i.subjects) > 1 {
		what, verb = Number(len(i.subjects))+" "+several, " are "
	}
	if i.Reason.State != "" {
		return what + verb + i.Reason.State
	}
	if len(i.Clusters) > 1 && !ofClusters {
		what += ", on " + Plural(len(i.Clusters), "cluster")
	}
	return what + ": " + strings.TrimSuffix(i.Reason.Meaning, ".")
}

// Incidents returns those of the findings that the filter keeps, worst first.
// Their roots may be outside the filter.
func (r *Report) Incidents(filter Filter) []*Incident {
	if filter.KeepsAll() {
		return r.incidents()
	}
	return r.gather(filter)
}

func (r *Report) gather(filter Filter) []*Incident {
	all := gathering{byRoot: map[*Group]*gathered{}}
	filter.WithSilenced = false
	for g := range r.Groups(filter) {
		if r.sharesOneRoot(g) {
			list := all.listFor(g.worst, r.rootOf(g.worst))
			*list = append(*list, g)
			continue
		}
		parts := map[*[]*Group]*bitset.BitSet{}
		for f := range g.Findings() {
			list := all.listFor(f, r.rootOf(f))
			if parts[list] == nil {
				parts[list] = new(bitset.BitSet)
			}
			parts[list].Set(f.cluster)
		}
		for list, members := range parts {
			*list = append(*list, g.showing(members))
		}
	}

	incidents := make([]*Incident, len(all.found))
	for i, each := range all.found {
		incidents[i] = each.finish()
	}
	slices.SortStableFunc(incidents, func(a, b *Incident) int {
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), cmp.Compare(min(b.Standing, 1), min(a.Standing, 1)), cmp.Compare(b.Findings, a.Findings))
	})
	return incidents
}

// gathering sorts findings into incidents. Those are few: there is at most one for each reason and kind.
type gathering struct {
	found  []*gathered
	byRoot map[*Group]*gathered
}

type gathered struct {
	Incident
	roots, effects []*Group
}

// listFor returns the list of its incident that a finding belongs in.
func (all *gathering) listFor(f, root Finding) *[]*Group {
	in := all.byRoot[root.whole]
	if in == nil {
		at := slices.IndexFunc(all.found, func(i *gathered) bool {
			return i.Reason == root.Reason && i.Check == root.Check && i.Kind == root.Subject.Kind.Name
		})
		if at < 0 {
			incident := Incident{Check: root.Check, Reason: root.Reason, Kind: root.Subject.Kind.Name, Oldest: root, subjects: map[check.Link]bool{}}
			at, all.found = len(all.found), append(all.found, &gathered{Incident: incident})
		}
		in = all.found[at]
		all.byRoot[root.whole], in.subjects[check.LinkTo(root.Subject)] = in, true
	}
	if root.provenStart()-1 < in.Oldest.provenStart()-1 { // An unknown start wraps round to the latest.
		in.Oldest = root
	}
	if f.whole == root.whole {
		return &in.roots
	}
	return &in.effects
}

func (in *gathered) finish() *Incident {
	in.Blocks = BlocksOf(in.roots)
	for _, block := range BlocksOf(in.effects) {
		block.Effect = true
		in.Blocks = append(in.Blocks, block)
	}
	groups := slices.Concat(in.roots, in.effects)
	for _, g := range groups {
		in.Severity, in.Findings, in.Standing = max(in.Severity, g.Severity), in.Findings+g.Count, in.Standing+g.Standing
	}
	in.Clusters = ClustersOf(groups)
	return &in.Incident
}
