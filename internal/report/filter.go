package report

import (
	"iter"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Filter picks findings. The zero Filter keeps all.
type Filter struct {
	Check string
	// Object is a subject's NAME or NAMESPACE/NAME, or a managed cluster.
	Object string
	// Query is a part of any of those names, in any case.
	Query string
	// A finding has to have one of Clusters, and one of Severities, if there are any.
	Clusters   []string
	Severities []check.Severity
	// WithSilenced adds the silenced findings to a listing. They are never part of an incident.
	WithSilenced bool
}

// KeepsAll reports that the filter narrows nothing.
func (filter Filter) KeepsAll() bool {
	return filter.Check == "" && filter.Object == "" && filter.Query == "" && filter.Clusters == nil && filter.Severities == nil
}

// KeepsCluster reports whether the filter's names let a cluster through.
func (filter Filter) KeepsCluster(name string) bool {
	return (filter.Clusters == nil || slices.Contains(filter.Clusters, name)) && (filter.Object == "" || filter.Object == name) && filter.finds(name)
}

func (filter Filter) finds(name string) bool {
	return filter.Query == "" || strings.Contains(strings.ToLower(name), strings.ToLower(filter.Query))
}

// narrow returns the part of a group that the filter keeps, or nil.
func (filter Filter) narrow(g *Group) *Group {
	if filter.Check != "" && filter.Check != g.Check.ID || filter.Severities != nil && !slices.Contains(filter.Severities, g.Severity) {
		return nil
	}
	// What the subject satisfies is not asked of the clusters.
	if filter.Object == g.Subject.Name || filter.Object == g.Subject.Path() {
		filter.Object = ""
	}
	if filter.finds(g.Subject.Path()) {
		filter.Query = ""
	}
	if filter.Object == "" && filter.Query == "" && filter.Clusters == nil {
		return g
	}
	return g.Where(func(f Finding) bool { return filter.KeepsCluster(f.Cluster()) })
}

// Where returns the part of a group whose findings pass a test, or nil if none does.
func (g *Group) Where(passes func(Finding) bool) *Group {
	var kept bitset.BitSet
	for f := range g.Findings() {
		if passes(f) {
			kept.Set(f.cluster)
		}
	}
	if kept.None() {
		return nil
	}
	return g.showing(&kept)
}

// Groups yields the findings that the filter keeps, check by check.
func (r *Report) Groups(filter Filter) iter.Seq[*Group] {
	return r.groups(filter, func(result *Result) []*Group {
		if filter.WithSilenced {
			return slices.Concat(result.Groups, result.Silenced)
		}
		return result.Groups
	})
}

// Silenced returns the silenced findings that the filter keeps.
func (r *Report) Silenced(filter Filter) []Block {
	return BlocksOf(slices.Collect(r.groups(filter, func(result *Result) []*Group { return result.Silenced })))
}

func (r *Report) groups(filter Filter, of func(*Result) []*Group) iter.Seq[*Group] {
	return func(yield func(*Group) bool) {
		for _, result := range r.Results {
			for _, g := range of(result) {
				if kept := filter.narrow(g); kept != nil && !yield(kept) {
					return
				}
			}
		}
	}
}
