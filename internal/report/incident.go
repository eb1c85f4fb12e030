package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Incident is the root findings of one check, reason and kind, with all that they explain.
type Incident struct {
	Check  *check.Check
	Reason *check.Reason
	Kind   string
	// Severity is the worst of all its findings.
	Severity check.Severity
	// Findings counts them all, and Standing those that are not pending.
	Findings, Standing int

	since    Stamp
	subjects map[check.Link]bool
	clusters clusterTally
	// ofClusters means that the roots are about the managed clusters themselves.
	ofClusters bool
}

// Since is when the first of the roots began, or zero.
func (i *Incident) Since() time.Time { return i.since.Time() }

// Clusters counts the managed clusters that any of the findings concerns.
func (i *Incident) Clusters() int { return i.clusters.count() }

// Title says what the roots are about, and what is wrong with them.
func (i *Incident) Title() string {
	what := fmt.Sprintf("%d %s objects", len(i.subjects), i.Kind)
	if i.ofClusters {
		what = fmt.Sprintf("%d clusters", len(i.subjects))
	}
	for link := range i.subjects {
		if len(i.subjects) == 1 {
			what = link.Kind + " " + link.Path()
		}
	}
	if clusters := i.Clusters(); clusters > 1 && !i.ofClusters {
		what += fmt.Sprintf(", on %d clusters", clusters)
	}
	return what + ": " + strings.TrimSuffix(i.Reason.Meaning, ".")
}

// Incidents returns those of the findings that the filter keeps, worst first.
// Their roots may be outside the filter.
func (r *Report) Incidents(filter Filter) []*Incident {
	var all incidents
	filter.WithSilenced = false
	for g := range r.Groups(filter) {
		if r.sharesOneRoot(g) {
			all.of(r.rootOf(g.worst)).add(g, g.Count, g.Standing).clusters.addAll(g)
			continue
		}
		for f := range g.Findings() {
			standing := 1
			if f.Pending() {
				standing = 0
			}
			all.of(r.rootOf(f)).add(g, 1, standing).clusters.add(f)
		}
	}
	slices.SortStableFunc(all, func(a, b *Incident) int {
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), cmp.Compare(min(b.Standing, 1), min(a.Standing, 1)), cmp.Compare(b.Findings, a.Findings))
	})
	return all
}

// incidents are few: there is at most one for each reason and kind.
type incidents []*Incident

func (all *incidents) of(root Finding) *Incident {
	at := slices.IndexFunc(*all, func(i *Incident) bool {
		return i.Reason == root.Reason && i.Check == root.Check && i.Kind == root.Subject.Kind.Name
	})
	if at < 0 {
		at = len(*all)
		*all = append(*all, &Incident{
			Check: root.Check, Reason: root.Reason, Kind: root.Subject.Kind.Name, subjects: map[check.Link]bool{}, clusters: clusterTally{},
			ofClusters: root.Subject.Key == object.Key{Name: root.Cluster()},
		})
	}
	i := (*all)[at]
	i.subjects[check.LinkTo(root.Subject)], i.since = true, i.since.Earlier(root.provenStart())
	return i
}

func (i *Incident) add(from *Group, findings, standing int) *Incident {
	i.Severity, i.Findings, i.Standing = max(i.Severity, from.Severity), i.Findings+findings, i.Standing+standing
	return i
}

// clusterTally is a union of sets of clusters. Sets that share their list of
// names are joined as bits, and the list is known by its first element.
type clusterTally map[*string]check.ClusterSet

func (t clusterTally) membersFor(g *Group) *bitset.BitSet {
	list := &g.clusters.Names[0]
	if _, known := t[list]; !known {
		t[list] = check.ClusterSet{Names: g.clusters.Names, Members: new(bitset.BitSet)}
	}
	return t[list].Members
}

func (t clusterTally) add(f Finding)   { t.membersFor(f.Group).Set(f.cluster) }
func (t clusterTally) addAll(g *Group) { t.membersFor(g).InPlaceUnion(g.shown) }

func (t clusterTally) count() int {
	names := map[string]bool{}
	for _, set := range t {
		for cluster := range set.Members.EachSet() {
			names[set.Names[cluster]] = true
		}
	}
	delete(names, "")
	return len(names)
}

// ClustersByReason counts the managed clusters that have findings. It leaves out the reasons that have none.
func (r *Result) ClustersByReason() map[*check.Reason]int {
	tallies, counts := map[*check.Reason]clusterTally{}, map[*check.Reason]int{}
	for _, g := range r.Groups {
		if tallies[g.Reason] == nil {
			tallies[g.Reason] = clusterTally{}
		}
		tallies[g.Reason].addAll(g)
	}
	for reason, tally := range tallies {
		if count := tally.count(); count > 0 {
			counts[reason] = count
		}
	}
	return counts
}
