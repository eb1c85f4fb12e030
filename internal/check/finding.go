package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Fault is what findings can have in common: all but their cluster, time and message.
type Fault struct {
	Subject *object.Object
	Reason  *Reason
	// Labels are the values of the check's Labels. They hold no free text.
	Labels []string
	// Through are other objects that the fault depends on. A finding on one may be the cause.
	Through []Link
}

// Compare gives the faults of one check a stable order.
func (f *Fault) Compare(other *Fault) int {
	if order := f.Subject.Compare(other.Subject.Key); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(f.Reason.Name, other.Reason.Name), slices.Compare(f.Labels, other.Labels))
}

// Finding is one thing that is wrong.
type Finding struct {
	Subject *object.Object
	Reason  *Reason
	// Labels and Through are as in a Fault.
	Labels  []string
	Through []Link
	// Cluster is the managed cluster that the finding concerns, if there is one.
	Cluster string
	// Since is set only where the objects' own timestamps support it.
	Since object.Time
	// Message gives the values that disagree. It is a function because an
	// outage makes findings by the million, and few of them are ever read.
	Message func() string
}

// Messagef returns a Finding.Message that formats when it is read.
func Messagef(format string, args ...any) func() string {
	return func() string { return fmt.Sprintf(format, args...) }
}

// Spread is one fault with all the clusters that it concerns, such as "this
// placement leaves out these 700 clusters". It stands for one finding on each.
// Its functions take a member of Clusters, and may be called from any goroutine.
type Spread struct {
	Fault
	Clusters ClusterSet
	// Since may be nil if the objects date none of the findings.
	Since   func(cluster uint) object.Time
	Message func(cluster uint) string
}

// ClusterSet is some of the clusters of a list. It is never changed.
type ClusterSet struct {
	// Names is in order, and is shared by many sets. A finding that concerns no cluster has the name "".
	Names []string
	// Members are indexes into Names.
	Members *bitset.BitSet
}

// Find returns the index of a cluster, if it is in the set.
func (s ClusterSet) Find(name string) (cluster uint, found bool) {
	i, found := slices.BinarySearch(s.Names, name)
	return uint(i), found && s.Members.Test(uint(i))
}

func (f *Finding) fault() Fault { return Fault{f.Subject, f.Reason, f.Labels, f.Through} }

// spreadsOf joins findings that differ only in their cluster, and drops repeats, which would be the same series.
func spreadsOf(findings []Finding) (spreads []Spread) {
	compareFaults := func(a, b *Finding) int { return new(a.fault()).Compare(new(b.fault())) }
	compare := func(a, b *Finding) int { return cmp.Or(compareFaults(a, b), strings.Compare(a.Cluster, b.Cluster)) }
	order := make([]*Finding, len(findings))
	for i := range findings {
		order[i] = &findings[i]
	}
	slices.SortStableFunc(order, compare)
	order = slices.CompactFunc(order, func(a, b *Finding) bool { return compare(a, b) == 0 })

	for len(order) > 0 {
		size := 1
		for size < len(order) && compareFaults(order[0], order[size]) == 0 {
			size++
		}
		spreads, order = append(spreads, join(order[:size])), order[size:]
	}
	return spreads
}

func join(alike []*Finding) Spread {
	names := make([]string, len(alike))
	for i, f := range alike {
		names[i] = f.Cluster
	}
	return Spread{
		Fault:    alike[0].fault(),
		Clusters: ClusterSet{names, bitset.New(uint(len(names))).SetAll()},
		Since:    func(i uint) object.Time { return alike[i].Since },
		Message:  func(i uint) string { return alike[i].Message() },
	}
}
