package delivery

import (
	"cmp"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var addOnManagements = snapshot.Declare[addOnManagement](snapshot.Input{
	Kind: object.Kind{Group: kinds.AddOnGroup, Version: "v1alpha1", Name: "ClusterManagementAddOn", Resource: "clustermanagementaddons"},
})

// addOnManagement is a ClusterManagementAddOn. It says on which clusters the add-on of its name belongs.
type addOnManagement struct {
	object.Object
	Spec struct {
		Strategy struct {
			Type       string       `json:"type"`
			Placements []object.Key `json:"placements"`
		} `json:"installStrategy"`
	} `json:"spec"`

	// placed means that the hub's add-on manager installs and removes the add-on.
	placed bool
}

// Prepare implements snapshot.Preparer.
func (m *addOnManagement) Prepare([]byte) error {
	const manager = "addon-manager"
	m.placed = m.Spec.Strategy.Type == "Placements" && cmp.Or(m.Annotations[kinds.AddOnGroup+"/lifecycle"], manager) == manager && !m.Deleting()
	return nil
}

const checkAddOnManager = "Read the log of cluster-manager-addon-manager-controller in open-cluster-management-hub, and see whether the cluster's namespace is terminating."

var (
	addOnUnplaced = check.Warn("PlacementNotFound", 15*time.Minute, "An add-on names a placement that does not exist, so it is being uninstalled.",
		"Correct the reference or restore the placement. To pause the add-on manager, set the strategy's type to Manual. Never delete the ClusterManagementAddOn.")
	addOnNotCreated = check.Warn("NotCreated", 15*time.Minute, "A cluster lacks an add-on that is placed on it.", checkAddOnManager)
	addOnNotRemoved = check.Warn("NotRemoved", 15*time.Minute, "A cluster keeps an add-on that is no longer placed on it.", checkAddOnManager)
	addOnHeld       = newDeletionHeld("An add-on was deleted, and is still there.")
)

var addOnUndelivered = check.Check{
	ID:        "addon_undelivered",
	Help:      "An add-on is not on the clusters that its placements have decided.",
	Subjects:  []*snapshot.Input{addOnManagements.Input, kinds.AddOns.Input},
	Required:  []*snapshot.Input{kinds.ManagedClusters.Input},
	ByCluster: true,
	Labels:    []string{"placement"},
	Reasons:   []*check.Reason{addOnUnplaced, addOnNotCreated, addOnNotRemoved, addOnHeld},
	Alerts: []*check.Alert{{
		Name: "FleetDriftAddOnUndelivered", Severity: check.Warning, Summary: "An add-on is not on the clusters that its placements have decided.",
		Reasons: []*check.Reason{addOnUnplaced, addOnNotCreated, addOnNotRemoved}, Per: &check.Grouping{Labels: []string{check.LabelName}},
		Command: "oc describe clustermanagementaddon {{ $labels.name }}",
	}, {
		Name: "FleetDriftAddOnDeletionHeld", Severity: check.Warning, Summary: "An add-on was deleted, and is still there.",
		Reasons: []*check.Reason{addOnHeld}, Per: check.PerHub,
		Subject: "ManagedClusterAddOn " + check.SubjectPath, Command: "oc -n {{ $labels.object_namespace }} get managedclusteraddons,manifestworks",
	}},
}

// addOnIndex has where each add-on is, by its name.
type addOnIndex struct {
	byName   map[string]*presence
	deleting []*kinds.AddOn
}

// presence has sets of clusters, each of which is part of the one before.
type presence struct{ exists, stays, works *bitset.BitSet }

func (h *hub) indexAddOns() *addOnIndex {
	index := &addOnIndex{byName: map[string]*presence{}}
	for a := range h.addOnTable.All() {
		if a.Deleting() {
			index.deleting = append(index.deleting, a)
		}
		if i, inCluster := h.index[a.Namespace]; inCluster {
			p := index.of(a.Name, h)
			p.exists.Set(i)
			p.stays.SetTo(i, !a.Deleting())
			// Some add-ons rightly never say whether they are available.
			p.works.SetTo(i, !a.Deleting() && cmp.Or(a.Conditions().Get("Available").Status, object.True) == object.True)
		}
	}
	return index
}

func (index *addOnIndex) of(name string, h *hub) *presence {
	p := index.byName[name]
	if p == nil {
		p = &presence{h.none(), h.none(), h.none()}
		index.byName[name] = p
	}
	return p
}

// decidedFor returns the clusters on which an add-on belongs. To the add-on manager, a missing placement is an empty one.
func (h *hub) decidedFor(m *addOnManagement) (clusters *bitset.BitSet, missing []object.Key, doubt string) {
	clusters = h.none()
	for _, key := range m.Spec.Strategy.Placements {
		decided, why := h.scheduler.Decided(key)
		if doubt = cmp.Or(doubt, why); decided != nil {
			clusters.InPlaceUnion(decided)
		} else {
			missing = append(missing, key)
		}
	}
	return clusters, missing, doubt
}

func judgeAddOns(pass *check.Pass, h *hub) {
	for m := range h.managements.All() {
		if pass.Examined(&m.Object); m.placed {
			h.judgePlacedAddOn(pass, m)
		}
	}
	for _, a := range h.addOns().deleting {
		pass.Examined(&a.Object)
		management := check.Link{Kind: addOnManagements.Kind.Name, Name: a.Name}
		h.judgeDeletion(pass, check.Finding{Subject: &a.Object, Reason: addOnHeld, Labels: []string{""}, Through: []check.Link{management}})
	}
}

func (h *hub) judgePlacedAddOn(pass *check.Pass, m *addOnManagement) {
	if !h.addOnTable.Status.Readable() {
		pass.Blind(h.addOnTable.Detail)
		return
	}
	decided, missing, doubt := h.decidedFor(m)
	if doubt != "" {
		pass.Unjudged(&m.Object, doubt)
		return
	}
	for _, key := range missing {
		pass.Report(check.Finding{
			Subject: &m.Object, Reason: addOnUnplaced, Labels: []string{key.Path()},
			Message: check.Messagef("Placement %s does not exist. The add-on manager takes it for empty, and removes the add-on from its clusters.", key.Path()),
		})
	}

	present := h.addOns().of(m.Name, h)
	fault := check.Fault{Subject: &m.Object, Reason: addOnNotCreated, Labels: []string{""}}
	lacking := h.provenAbsent(pass, fault, decided.Intersection(h.accepted).Difference(present.exists), h.addOnTable.Table, m.Name)
	pass.ReportSpread(h.spread(fault, lacking, func(i uint) string {
		return "Cluster " + h.names[i] + " is in the decisions of the add-on's placements, but has no ManagedClusterAddOn " + m.Name + "."
	}))
	fault.Reason = addOnNotRemoved
	pass.ReportSpread(h.spread(fault, present.stays.Intersection(h.accepted).Difference(decided), func(i uint) string {
		return "Cluster " + h.names[i] + " is in no decision of the add-on's placements, but still has ManagedClusterAddOn " + m.Name + "."
	}))
}
