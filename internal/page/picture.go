package page

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/report"
)

const (
	defaultGrouping = "region"
	noGrouping      = "-"
	// A label with more values than this, such as the name, groups nothing.
	mostGroups = 100
	// cellBytes is what a cell takes besides its name, which it has twice.
	cellBytes, pictureBytes = 60, 550_000
)

// picture has one cell for each cluster.
type picture struct {
	Groups []*cellGroup
	Total  int
	// Label is what it is grouped by, and Labels what it could be.
	Label  string
	Labels []string
	// Quiet has the states of the clusters without findings, for the legend.
	Quiet map[report.Quiet]bool
	// Omitted counts the cells for which there is no room.
	Omitted int
}

type cellGroup struct {
	Name            string
	Cells           []cell
	Total, Troubled int
}

type cell struct{ Name, State string }

// Named reports whether the clusters are few enough to be shown by name.
func (p picture) Named() bool { return p.Total <= 12 }

// Dense reports whether they are so many that the cells have to be small.
func (p picture) Dense() bool { return p.Total > 400 }

// draw colours each cluster by the worst of all its findings, so that no filter makes one look healthy.
func draw(r *report.Report, clusters []string, label string) picture {
	p := picture{Total: len(clusters), Labels: groupingLabels(r, clusters), Label: cmp.Or(label, defaultGrouping), Quiet: map[report.Quiet]bool{}}
	if !slices.Contains(p.Labels, p.Label) {
		p.Label = noGrouping
	}
	worst, quietState := r.WorstByCluster(), r.QuietStates()
	drawn := thatFit(clusters, func(name string) int {
		if severity, troubled := worst[name]; troubled {
			return int(severity)
		}
		return -1
	})
	p.Omitted = len(clusters) - len(drawn)

	groups := map[string]*cellGroup{}
	for _, name := range clusters {
		value := labelOf(r, name, p.Label)
		if groups[value] == nil {
			groups[value] = &cellGroup{Name: value}
		}
		var state string
		g := groups[value]
		if severity, troubled := worst[name]; troubled {
			g.Troubled, state = g.Troubled+1, severity.String()
		} else {
			quiet := quietState(name)
			p.Quiet[quiet], state = true, string(quiet)
		}
		if g.Total++; drawn[name] {
			g.Cells = append(g.Cells, cell{name, state})
		}
	}
	p.Groups = slices.SortedFunc(maps.Values(groups), func(a, b *cellGroup) int {
		return cmp.Or(cmp.Compare(b.Troubled*a.Total, a.Troubled*b.Total), cmp.Compare(a.Name, b.Name))
	})
	return p
}

// thatFit picks the clusters for which the page has room, those of the highest rank first.
func thatFit(clusters []string, rank func(string) int) map[string]bool {
	fitting, room := make(map[string]bool, len(clusters)), pictureBytes
	for _, name := range slices.SortedStableFunc(slices.Values(clusters), func(a, b string) int { return rank(b) - rank(a) }) {
		if room -= cellBytes + 2*len(name); room < 0 {
			break
		}
		fitting[name] = true
	}
	return fitting
}

func labelsOf(r *report.Report, cluster string) iter.Seq2[string, string] {
	if member := r.Member(cluster); member != nil {
		return member.EachLabel()
	}
	return func(func(string, string) bool) {}
}

func labelOf(r *report.Report, cluster, label string) string {
	for name, value := range labelsOf(r, cluster) {
		if name == label {
			return value
		}
	}
	return ""
}

// groupingLabels returns the labels that some clusters share, and that have few values.
func groupingLabels(r *report.Report, clusters []string) (names []string) {
	values, carriers := map[string]map[string]bool{}, map[string]int{}
	for _, cluster := range clusters {
		for name, value := range labelsOf(r, cluster) {
			if values[name] == nil {
				values[name] = map[string]bool{}
			}
			values[name][value] = true
			carriers[name]++
		}
	}
	for name, distinct := range values {
		if len(distinct) <= mostGroups && len(distinct) < carriers[name] {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
