package placement

import (
	"cmp"
	"fmt"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const wakeRegistry = "Annotate the registry with anything, to wake its controller. If nothing changes, check the ocm-controller deployment."

var (
	// The hub cannot tell a deadlock from a plain outage. It pages all the
	// same: it may never heal alone, and one edit on the hub ends it for good.
	deadlocked = &check.Reason{
		Name: "Deadlocked", Severity: check.Critical, AlertAfter: 30 * time.Minute, Next: tolerateOutages,
		Meaning: "An unreachable cluster has lost its mirrors. If its agent needs them to start, it can never clear the taint.",
	}
	offline = check.Warn("Offline", time.Hour,
		"An unreachable cluster has lost the mirrors of its add-ons, but that is not what keeps it away.", tolerateOutages)
	notJoined = check.Warn("NotJoined", time.Hour,
		"A cluster that has not joined is tainted unreachable, so it is never given the mirrors that it may need to join.", tolerateOutages)
	tainted = check.Warn("Tainted", time.Hour,
		"A cluster has no mirrors because another taint keeps it out of the placement.", mendTaint)
	notApplied = check.Warn("NotApplied", time.Hour,
		"A cluster should have the registry's label and does not.", wakeRegistry)
	outdated = check.Warn("Outdated", time.Hour,
		"A cluster has the registry's label, but not its present mirrors or pull secret.", wakeRegistry)
	otherRegistry = check.Warn("OtherRegistry", time.Hour,
		"A selected cluster is labelled for another registry, so the controller passes it over.",
		"Make the two placements disjoint. If the other registry is gone, remove the label and annotate this registry to wake its controller.")

	uncoveredReasons = []*check.Reason{deadlocked, offline, notJoined, tainted, notApplied, outdated, otherRegistry}
)

var registryClusterUncovered = registryCheck(check.Check{
	ID:        "image_registry_cluster_uncovered",
	Help:      "A cluster that an image registry is meant for does not have its mirrors.",
	ByCluster: true,
	Labels:    []string{labelTaint},
	Reasons:   uncoveredReasons,
	Optional:  []*snapshot.Input{klusterletConfigs.Input, kinds.ClusterDeployments.Input},
	Alerts: []*check.Alert{{
		Name: "FleetDriftImageRegistryDeadlocked", Severity: check.Critical,
		Summary: "Unreachable clusters have lost the image mirrors that they may need to return.",
		Subject: registrySubject, Command: explainRegistry,
	}, {
		Name: "FleetDriftImageRegistryClusterUncovered", Severity: check.Warning,
		Summary: "Clusters do not have the image mirrors that are meant for them.",
		Per:     check.PerSubject, Subject: registrySubject, Command: explainRegistry,
	}},
}, func(pass *check.Pass, h *hub, r *registry, s *schedule) {
	coverage := h.coverageOf(r, s, alibisIn(pass.Snapshot))
	leftUnjudged(pass, &r.Object, coverage.alibiDoubt, deadlocked, offline)
	leftUnjudged(pass, &r.Object, coverage.doubt)
	for alike, clusters := range coverage.gaps {
		pass.ReportSpread(check.Spread{
			Subject: &r.Object, Reason: alike.reason, Labels: []string{alike.taint}, Through: s.links(),
			Clusters: clusters,
			Since:    func(i uint) object.Time { return coverage.since(i, alike.reason) },
			Message:  func(i uint) string { return coverage.message(i, alike.reason) },
		})
	}
})

// coverage is how a registry fares on the clusters that its placement has or wants.
type coverage struct {
	covered int
	gaps    map[class]check.ClusterSet
	doubt   string
	// alibiDoubt is why a deadlocked cluster may be merely offline.
	alibiDoubt string

	hub      *hub
	alibis   alibis
	registry *registry
	schedule *schedule
	leftOut  *bitset.BitSet
	// annotationOptional is for ACM 2.4, whose controller wrote only the label.
	annotationOptional bool
	// current remembers the verdict on each annotation, as most clusters have the same.
	current map[string]bool
}

// coverageOf reads the decisions even without a placement, as the controller does.
func (h *hub) coverageOf(r *registry, s *schedule, alibis alibis) *coverage {
	c := &coverage{hub: h, alibis: alibis, registry: r, schedule: s, leftOut: h.none(), current: map[string]bool{}}
	var chosen decided
	if s == nil {
		chosen = h.decidedFor(r.placementKey())
		if c.doubt = h.placements.Doubt(r.placementKey()); c.doubt != "" {
			c.annotationOptional = true // Its version is unknown.
		}
	} else {
		chosen, c.doubt, c.annotationOptional, c.leftOut = s.decided, s.doubt(), s.predatesTaints(), h.leftOutOf(s)
	}
	c.doubt = cmp.Or(c.doubt, chosen.doubt)
	ownLabel := r.ownLabel()
	c.gaps = h.classify(chosen.has.Difference(h.deleting).Union(c.leftOut), func(i uint) class {
		switch label := h.clusters[i].AllLabels.Get(registryLabel); {
		case label == ownLabel:
			return c.classOfLabelled(h.clusters[i])
		case c.leftOut.Test(i):
			return c.classOfLeftOut(i, label)
		case label == "":
			return class{reason: notApplied}
		default:
			return class{reason: otherRegistry}
		}
	})
	return c
}

func (c *coverage) classOfLabelled(cluster *kinds.ManagedCluster) class {
	annotation := cluster.Annotations[kinds.RegistryAnnotation]
	current, known := c.current[annotation]
	if !known {
		current = c.annotationOptional || c.registry.wrote(annotation)
		c.current[annotation] = current
	}
	if !current {
		return class{reason: outdated}
	}
	c.covered++
	return class{}
}

func (c *coverage) classOfLeftOut(i uint, label string) class {
	switch cluster, taint := c.hub.clusters[i], c.hub.whyLeftOut(c.schedule, i).taint; {
	case label != "" || cluster.Annotations[kinds.RegistryAnnotation] != "":
		return class{} // It has mirrors from elsewhere.
	case taint == nil:
		return class{reason: notApplied}
	case taint.Key != kinds.TaintUnreachable:
		return class{tainted, taint.Key}
	case !cluster.Joined || !cluster.Spec.HubAcceptsClient:
		return class{notJoined, taint.Key}
	case c.alibis.of(cluster) != "":
		return class{offline, taint.Key}
	default:
		c.alibiDoubt = cmp.Or(c.alibiDoubt, c.alibis.doubt(cluster))
		return class{deadlocked, taint.Key}
	}
}

func (c *coverage) since(i uint, reason *check.Reason) object.Time {
	if reason == outdated || !c.leftOut.Test(i) {
		return object.Time{}
	}
	since := object.Latest(c.hub.whyLeftOut(c.schedule, i).since(), c.registry.SpecSince())
	if reason == deadlocked && !since.IsZero() {
		return object.LatestKnown(since, c.alibis.lastHeldAt(c.hub.clusters[i]))
	}
	return since
}

func (c *coverage) message(i uint, reason *check.Reason) string {
	switch cluster := c.hub.clusters[i]; {
	case reason == outdated:
		return fmt.Sprintf("The annotation %s of cluster %s is not what the registry's spec gives: %s",
			kinds.RegistryAnnotation, cluster.Name, cmp.Or(cluster.Annotations[kinds.RegistryAnnotation], "it is absent."))
	case reason == otherRegistry:
		return fmt.Sprintf("Cluster %s is selected, but is labelled for registry %s.", cluster.Name, cluster.AllLabels.Get(registryLabel))
	case c.leftOut.Test(i):
		message := c.hub.whyLeftOut(c.schedule, i).message() + " Until Placement " + c.registry.placementKey().Path() + " selects it, it has no mirrors"
		if reason == offline {
			return message + " from this registry. " + c.alibis.of(cluster)
		}
		return message + "."
	default:
		return fmt.Sprintf("Cluster %s is selected, but lacks the label %s.", cluster.Name, registryLabel)
	}
}
