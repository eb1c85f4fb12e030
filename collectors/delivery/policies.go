package delivery

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// policyIndex has the policies of this hub. Those of hosted agents, or of a hub above, are left out.
type policyIndex struct {
	roots []*root
	// replicas are by their name, which is NAMESPACE.NAME of their root.
	replicas map[string]*replicas
	// reaches has the bindings that cover any root.
	reaches map[*binding]reach
	// In a dump, roots and replicas count as two kinds, since the policies of one namespace are only one or the other.
	lacksRoots, lacksReplicas bool
}

// root is a policy that someone wrote, with the clusters that it belongs on.
type root struct {
	*kinds.Policy
	replicas *replicas
	// bindings are those that cover it.
	bindings []*binding
	// wanted never comes from the root's own status, which also lists clusters that are excluded or only restricted.
	wanted, enforced *bitset.BitSet
	// placements are those whose every cluster it wants, apart from the excluded ones.
	placements []placed
	// doubt is why wanted is unknown.
	doubt string
}

type placed struct {
	placement object.Key
	excluded  *bitset.BitSet
}

// replicas are those of one root.
type replicas struct {
	// root is nil if it is gone.
	root *root
	// on are the clusters that have one. standing leaves out those that are not accepted, or whose replica is being deleted.
	on, standing *bitset.BitSet
	// all is in the order of the clusters.
	all []*kinds.Policy
}

// of returns the replica on a cluster that has one.
func (r *replicas) of(cluster uint) *kinds.Policy { return r.all[r.on.Rank(cluster)-1] }

func (r *root) replicaName() string { return r.Namespace + "." + r.Name }

// maxLabelValue bounds the name of a replica, which is also the value of its label.
const maxLabelValue = 63

func (r *root) nameTooLong() bool { return len(r.replicaName()) > maxLabelValue && r.wanted.Any() }

func (h *hub) indexPolicies() *policyIndex {
	index := &policyIndex{replicas: map[string]*replicas{}, reaches: map[*binding]reach{}}
	replicasOf := func(name string) *replicas {
		if index.replicas[name] == nil {
			index.replicas[name] = &replicas{on: h.none(), standing: h.none()}
		}
		return index.replicas[name]
	}
	anyReplica := false
	for p := range h.policies.All() {
		switch i, inCluster := h.index[p.Namespace]; {
		case p.Propagated && inCluster && strings.Contains(p.Name, "."):
			r := replicasOf(p.Name)
			r.on, r.all, anyReplica = r.on.Set(i), append(r.all, p), true
			r.standing.SetTo(i, h.accepted.Test(i) && !p.Deleting())
		case !p.Propagated && !inCluster:
			index.roots = append(index.roots, &root{Policy: p})
		}
	}
	index.lacksRoots, index.lacksReplicas = h.policies.FromDump && index.roots == nil, h.policies.FromDump && !anyReplica

	for _, r := range index.roots {
		r.replicas = replicasOf(r.replicaName())
		r.replicas.root = r
		h.place(r, index.reaches)
	}
	return index
}

// place works out where a root belongs, as the propagator does.
func (h *hub) place(r *root, reaches map[*binding]reach) {
	r.wanted, r.enforced, r.doubt = h.none(), h.none(), h.bindingsDoubt(r.Namespace)
	for b := range h.bindings.In(r.Namespace) {
		excluded, covers := h.covers(b, r.Name)
		if !covers {
			continue
		}
		if _, known := reaches[b]; !known {
			reaches[b] = h.reachOf(b)
		}
		r.bindings, r.doubt = append(r.bindings, b), cmp.Or(r.doubt, reaches[b].doubt)
		reached := reaches[b].clusters.Difference(excluded)
		if b.Overrides.Action != "" {
			r.enforced.InPlaceUnion(reached)
		}
		if b.SubFilter != "restricted" && !r.Spec.Disabled {
			r.wanted.InPlaceUnion(reached)
			if b.Placement.Kind == kindPlacement {
				r.placements = append(r.placements, placed{b.placementKey(), excluded})
			}
		}
	}
}

// covers reports whether a binding names a root, and which clusters every way of naming it excludes.
func (h *hub) covers(b *binding, name string) (excluded *bitset.BitSet, covers bool) {
	if slices.Contains(b.Subjects, reference{kindPolicy, name}) {
		return h.none(), true
	}
	for _, subject := range b.Subjects {
		set := h.setNamedBy(b, subject)
		if set == nil || !slices.Contains(set.Spec.Policies, name) {
			continue
		}
		own := h.none()
		for _, exclusion := range set.Spec.Exclusions {
			if exclusion.Policy == name {
				own.InPlaceUnion(h.named(slices.Values(exclusion.Clusters)))
			}
		}
		if covers {
			own.InPlaceIntersection(excluded)
		}
		excluded, covers = own, true
	}
	return excluded, covers
}

// eachRoot judges the roots whose place is known. It reports whether the check can see at all.
func (h *hub) eachRoot(pass *check.Pass, judge func(*root)) (sees bool) {
	switch index := h.roots(); {
	case index.lacksRoots:
		pass.Blind(noRoots)
		return false
	case index.lacksReplicas:
		pass.Blind("the input holds no replica of a policy; dump the policies of all namespaces, with -A")
		return false
	}
	for _, r := range h.roots().roots {
		switch pass.Examined(&r.Object); {
		case r.Deleting():
		case r.doubt != "":
			pass.Unjudged(&r.Object, r.doubt)
		default:
			judge(r)
		}
	}
	return true
}

const noRoots = "the input holds no root policy; dump the policies of all namespaces, with -A"

// delivered are the clusters that have a replica, and should.
func (r *root) delivered() *bitset.BitSet { return r.replicas.standing.Intersection(r.wanted) }
