package placement

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

const wakeRegistry = "Annotate the registry with anything, to wake its controller. If nothing changes, check the ocm-controller deployment."

var (
	// The hub cannot tell a deadlock from a plain outage. It pages all the
	// same: it may never heal alone, and one edit on the hub ends it for good.
	deadlocked = &check.Reason{
		Name: "Deadlocked", Severity: check.Critical, AlertAfter: 30 * time.Minute, Next: tolerateOutages,
		Meaning: "An unreachable cluster has lost its mirrors. If its agent needs them to start, it can never clear the taint.",
	}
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

	uncoveredReasons = []*check.Reason{deadlocked, notJoined, tainted, notApplied, outdated, otherRegistry}
)

var registryClusterUncovered = registryCheck(check.Check{
	ID:      "image_registry_cluster_uncovered",
	Help:    "A cluster that an image registry is meant for does not have its mirrors.",
	Labels:  []string{check.LabelTargetCluster, labelTaint},
	Reasons: uncoveredReasons,
	Alerts: []*check.Alert{{
		Name: "FleetDriftImageRegistryDeadlocked", Severity: check.Critical,
		Summary: "Unreachable clusters have lost the image mirrors that they may need to return.",
		Per:     check.PerSubject, Subject: registrySubject, Command: getRegistry,
	}, {
		Name: "FleetDriftImageRegistryClusterUncovered", Severity: check.Warning,
		Summary: "Clusters do not have the image mirrors that are meant for them.",
		Per:     check.PerSubject, Subject: registrySubject, Command: getRegistry,
	}},
}, func(pass *check.Pass, h *hub, r *registry, s *schedule) {
	coverage := h.coverageOf(r, s)
	leftUnjudged(pass, &r.Object, coverage.doubt)
	for _, finding := range coverage.gaps {
		pass.Report(finding)
	}
})

// coverage is how a registry fares on the clusters that its placement has or wants.
type coverage struct {
	covered int
	gaps    []check.Finding
	doubt   string

	registry *registry
	// annotationOptional is for ACM 2.4, whose controller wrote only the label.
	annotationOptional bool
	current            map[string]bool // by annotation, as most clusters have the same
}

// coverageOf reads the decisions even without a placement, as the controller does.
func (h *hub) coverageOf(r *registry, s *schedule) *coverage {
	c := &coverage{registry: r, current: map[string]bool{}}
	var chosen decided
	if s == nil {
		chosen = h.decidedFor(r.placementKey())
		if c.doubt = h.placements.Doubt(r.placementKey()); c.doubt != "" {
			c.annotationOptional = true // its version is unknown
		}
	} else {
		chosen, c.doubt, c.annotationOptional = s.decided, s.doubt(), s.predatesTaints()
		for out := range h.leftOutOf(s) {
			c.addLeftOut(out)
		}
	}
	c.doubt = cmp.Or(c.doubt, chosen.doubt)
	for i, cluster := range h.clusters {
		if chosen.has[i] && !cluster.Deleting() {
			c.addSelected(cluster)
		}
	}
	return c
}

func (c *coverage) addSelected(cluster *kinds.ManagedCluster) {
	switch label := cluster.AllLabels.Get(registryLabel); label {
	case c.registry.ownLabel():
		c.addLabelled(cluster)
	case "":
		c.gap(leftOut{cluster: cluster}, notApplied, check.Messagef("Cluster %s is selected, but lacks the label %s.", cluster.Name, registryLabel))
	default:
		c.gap(leftOut{cluster: cluster}, otherRegistry, check.Messagef("Cluster %s is selected, but is labelled for registry %s.", cluster.Name, label))
	}
}

func (c *coverage) addLeftOut(out leftOut) {
	cluster := out.cluster
	because := func() string {
		return out.message() + " Until Placement " + c.registry.placementKey().Path() + " selects it, it has no mirrors."
	}
	switch label := cluster.AllLabels.Get(registryLabel); {
	case label == c.registry.ownLabel():
		c.addLabelled(cluster)
	case label != "" || cluster.Annotations[kinds.RegistryAnnotation] != "": // it has mirrors from elsewhere
	case out.taint == nil:
		c.gap(out, notApplied, because)
	case out.taint.Key != kinds.TaintUnreachable:
		c.gap(out, tainted, because)
	case cluster.Joined && cluster.Spec.HubAcceptsClient:
		c.gap(out, deadlocked, because)
	default:
		c.gap(out, notJoined, because)
	}
}

func (c *coverage) addLabelled(cluster *kinds.ManagedCluster) {
	annotation := cluster.Annotations[kinds.RegistryAnnotation]
	current, known := c.current[annotation]
	if !known {
		current = c.annotationOptional || c.registry.wrote(annotation)
		c.current[annotation] = current
	}
	if current {
		c.covered++
		return
	}
	c.gap(leftOut{cluster: cluster}, outdated, check.Messagef(
		"The annotation %s of cluster %s is not what the registry's spec gives: %s", kinds.RegistryAnnotation, cluster.Name, cmp.Or(annotation, "it is absent.")))
}

func (c *coverage) gap(out leftOut, reason *check.Reason, message func() string) {
	c.gaps = append(c.gaps, check.Finding{
		Subject: &c.registry.Object, Reason: reason, Labels: []string{out.cluster.Name, out.taintKey()},
		Since: object.Latest(out.since, c.registry.SpecSince()), Message: message,
	})
}
