package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/spelling"
)

// ClustersOf returns the managed clusters that some findings concern, in order.
func ClustersOf(groups []*Group) (names []string) {
	// Sets that share their list of names are joined as bits. A list is known by its first element.
	joined := map[*string]check.ClusterSet{}
	for _, g := range groups {
		list := &g.clusters.Names[0]
		if _, known := joined[list]; !known {
			joined[list] = check.ClusterSet{Names: g.clusters.Names, Members: new(bitset.BitSet)}
		}
		joined[list].Members.InPlaceUnion(g.shown)
	}
	for _, set := range joined {
		for cluster := range set.Members.EachSet() {
			if set.Names[cluster] != "" {
				names = append(names, set.Names[cluster])
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// ClustersByReason counts the managed clusters that have findings. It leaves out the reasons that have none.
func (r *Result) ClustersByReason() map[*check.Reason]int {
	groups, counts := map[*check.Reason][]*Group{}, map[*check.Reason]int{}
	for _, g := range r.Groups {
		groups[g.Reason] = append(groups[g.Reason], g)
	}
	for reason := range groups {
		if count := len(ClustersOf(groups[reason])); count > 0 {
			counts[reason] = count
		}
	}
	return counts
}

// WorstByCluster returns the highest severity of each cluster that has a finding.
func (r *Report) WorstByCluster() map[string]check.Severity {
	var bySeverity [check.Critical + 1][]*Group
	for g := range r.Groups(Filter{}) {
		bySeverity[g.Severity] = append(bySeverity[g.Severity], g)
	}
	worst := map[string]check.Severity{}
	for _, severity := range []check.Severity{check.Info, check.Warning, check.Critical} {
		for _, name := range ClustersOf(bySeverity[severity]) {
			worst[name] = severity
		}
	}
	return worst
}

// ClusterNames returns the clusters of the fleet, and any other that a finding concerns, in order.
func (r *Report) ClusterNames() []string {
	names := ClustersOf(slices.Collect(r.Groups(Filter{WithSilenced: true})))
	if r.Fleet != nil {
		for entry := range r.Fleet.AllLastKnown() {
			names = append(names, entry.Base().Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Member returns a cluster of the fleet, or nil.
func (r *Report) Member(name string) check.Member {
	if r.Fleet == nil {
		return nil
	}
	entry, _ := r.Fleet.LastKnown(object.Key{Name: name})
	member, _ := entry.Item.(check.Member)
	return member
}

// Quiet is the state of a cluster that has no finding.
type Quiet string

// Only one of them is good news.
const (
	Healthy      Quiet = "healthy"
	Unseen       Quiet = "unknown"
	OnlySilenced Quiet = "silenced"
	// Away is not available, but within its limit, or hibernating, or still being installed.
	Away Quiet = "unavailable"
)

// QuietStates returns a function that gives the state of any cluster that has no finding.
func (r *Report) QuietStates() func(name string) Quiet {
	var groups []*Group
	for _, result := range r.Results {
		groups = append(groups, result.Silenced...)
	}
	silenced, incomplete := ClustersOf(groups), r.Gaps() != nil || !r.ExaminedAnything()
	return func(name string) Quiet {
		_, isSilenced := slices.BinarySearch(silenced, name)
		switch member := r.Member(name); {
		case incomplete:
			return Unseen
		case isSilenced:
			return OnlySilenced
		case member != nil && !member.Available():
			return Away
		default:
			return Healthy
		}
	}
}

// NoSuchClusterError is for a name that nothing in the report knows.
type NoSuchClusterError struct {
	Name    string
	Nearest []string
	// Doubt says why it may exist all the same.
	Doubt string
}

func (e *NoSuchClusterError) Error() string {
	text := fmt.Sprintf("there is no such cluster as %q", e.Name)
	if e.Doubt != "" {
		text = fmt.Sprintf("no cluster %q was seen, but %s", e.Name, e.Doubt)
	}
	if e.Nearest != nil {
		text += "; the nearest are " + strings.Join(e.Nearest, ", ")
	}
	return text
}

// NoSuchCluster says what there is in place of a name.
func (r *Report) NoSuchCluster(name string) *NoSuchClusterError {
	const offered = 5
	e := &NoSuchClusterError{Name: name, Nearest: spelling.Closest(name, r.ClusterNames(), offered), Doubt: "no collector that reads clusters is on"}
	if r.Fleet != nil {
		e.Doubt = r.Fleet.Doubt(object.Key{Name: name})
	}
	return e
}
