package placement

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// RegistryExplanation says why clusters do not have the mirrors of an image registry.
type RegistryExplanation struct {
	At        time.Time `json:"at"`
	Registry  string    `json:"registry"`
	Placement string    `json:"placement"`
	// Covered counts the clusters that have the mirrors.
	Covered  int        `json:"covered"`
	Notes    []string   `json:"notes"`
	Clusters []Coverage `json:"clusters"`
}

// Coverage is how one cluster fares.
type Coverage struct {
	Cluster string `json:"cluster"`
	// State is a reason of image_registry_cluster_uncovered, or one of the states below.
	State  string `json:"state"`
	Detail string `json:"detail"`
	Next   string `json:"next,omitzero"`
}

// The states of a cluster that has no finding.
const (
	stateCovered    = "Covered"
	stateUnselected = "NotSelected"
)

// ExplainRegistryInputs are what ExplainRegistry reads.
func ExplainRegistryInputs() []*snapshot.Input { return registryClusterUncovered.Inputs() }

// ExplainRegistry covers one cluster, or all that lack the mirrors if clusterName is empty.
func ExplainRegistry(snap *snapshot.Snapshot, key object.Key, clusterName string) (*RegistryExplanation, error) {
	if err := requireReadable(snap, registries.Input); err != nil {
		return nil, err
	}
	r := registries.In(snap).Get(key)
	if r == nil {
		return nil, errors.New(cmp.Or(registries.In(snap).Doubt(key), "there is no ManagedClusterImageRegistry "+key.Path()))
	}
	h := hubOf(snap)
	c := h.coverageOf(r, h.scheduleOf(r.placementKey()), alibisIn(snap))
	e := &RegistryExplanation{
		At: snap.Now.UTC().Truncate(time.Second), Registry: key.Path(), Placement: r.placementKey().Path(),
		Covered: c.covered, Notes: incompleteness(c.doubt, c.alibiDoubt), Clusters: c.uncovered(clusterName),
	}
	for _, fault := range registryMisconfigured.Judge(snap, func(*object.Object) bool { return false }).Spreads {
		if fault.Subject == &r.Object {
			e.Notes = append(e.Notes, fault.Reason.Name+": "+quote.Redact(fault.Message(0)))
		}
	}
	if clusterName == "" || len(e.Clusters) > 0 {
		return e, nil
	}
	i, exists := slices.BinarySearch(h.names, clusterName)
	if !exists {
		return nil, h.noSuchCluster(clusterName)
	}
	e.Clusters = []Coverage{c.withoutFinding(uint(i))}
	return e, nil
}

// uncovered lists the worst reason first.
func (c *coverage) uncovered(only string) (all []Coverage) {
	for alike, clusters := range c.gaps {
		for i := range clusters.Members.EachSet() {
			if name := clusters.Names[i]; only == "" || only == name {
				all = append(all, Coverage{name, alike.reason.Name, quote.Clip(quote.Redact(c.message(i, alike.reason)), maxExplanation), alike.reason.Next})
			}
		}
	}
	rank := func(c Coverage) int {
		return slices.IndexFunc(uncoveredReasons, func(r *check.Reason) bool { return r.Name == c.State })
	}
	slices.SortFunc(all, func(a, b Coverage) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Cluster, b.Cluster)) })
	return all
}

func (c *coverage) withoutFinding(i uint) Coverage {
	cluster := c.hub.clusters[i]
	if cluster.AllLabels.Get(registryLabel) == c.registry.ownLabel() {
		return Coverage{Cluster: cluster.Name, State: stateCovered, Detail: "It has the registry's label."}
	}
	detail := "The placement does not select it."
	if c.schedule != nil {
		detail = "The placement does not select it: " + quote.Clip(c.hub.verdictOn(c.schedule, i).Detail, maxExplanation) + "."
	}
	return Coverage{Cluster: cluster.Name, State: stateUnselected, Detail: detail}
}

// WriteText prints the explanation for a person.
func (e *RegistryExplanation) WriteText(w io.Writer) error {
	out := newTable(w)
	out.line("Registry:", e.Registry)
	out.line("Placement:", e.Placement)
	out.line("Covered:", fmt.Sprint(e.Covered))
	for _, note := range e.Notes {
		out.line("Note:", note)
	}
	out.line()
	if len(e.Clusters) == 0 {
		out.line("No cluster is known to lack the mirrors.")
		return out.Flush()
	}
	out.line("CLUSTER", "STATE", "DETAIL")
	for _, c := range e.Clusters {
		out.line(c.Cluster, c.State, c.Detail)
	}
	for _, c := range slices.CompactFunc(slices.Clone(e.Clusters), func(a, b Coverage) bool { return a.Next == b.Next }) {
		if c.Next != "" {
			out.line()
			out.line("Next, for " + c.State + ": " + c.Next)
		}
	}
	return out.Flush()
}

// AddNotes adds what the source has to say.
func (e *RegistryExplanation) AddNotes(notes []string) { e.Notes = append(e.Notes, notes...) }
