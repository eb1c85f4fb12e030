package installs

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const importAgain = "Check that the hub reaches the cluster's API, and look at the klusterlet on the cluster. " +
	"To repeat the import, give the ManagedCluster the empty annotation import.open-cluster-management.io/immediate-import."

var (
	neverJoined    = newReason("NeverJoined", soon, "An installed cluster has not joined the hub.", importAgain)
	notRejoined    = newReason("NotRejoined", soon, "A cluster was installed again, and the hub has not heard from it since.", importAgain)
	clusterMissing = newReason("ManagedClusterMissing", time.Hour, "The ManagedCluster that a ClusterInstance rendered is gone.",
		"Edit the ClusterInstance's spec to render it again. Silence this if the cluster was detached on purpose. Never delete the instance, which can wipe the cluster.")
)

var importStalled = check.Check{
	ID:       "cluster_import_stalled",
	Help:     "A cluster is installed, but the hub does not manage it.",
	Subjects: []*snapshot.Input{kinds.ClusterDeployments.Input},
	Optional: []*snapshot.Input{kinds.ManagedClusters.Input, kinds.ClusterInstances.Input},
	Reasons:  []*check.Reason{neverJoined, notRejoined, clusterMissing},
	Alerts: perReason("FleetDriftClusterImportStalled", "A cluster is installed, but the hub does not manage it.",
		"oc describe managedcluster {{ $labels.name }}"),
}

func judgeImports(pass *check.Pass, h *hub) {
	h.eachActive(pass, func(in *install) {
		if !in.importable() {
			return
		}
		key := object.Key{Name: in.Name}
		if cluster := h.clusters.Get(key); cluster != nil {
			h.report(pass, in.subject(), h.unjoined(in, cluster))
		} else if doubt := cmp.Or(h.clusters.Doubt(key), h.instanceDoubt(in)); doubt != "" {
			pass.Unjudged(&in.Object, doubt)
		} else if i := in.instance; i != nil && i.RenderedCluster && i.Status.ObservedGeneration == i.Generation {
			h.report(pass, in.subject(), verdict{reason: clusterMissing, message: check.Messagef(
				"%s lists ManagedCluster %s as rendered, but there is none. siteconfig renders again only after an edit.", i.Title(), in.Name)})
		}
	})
}

// importable is false for a cluster that sleeps, or that waits in a pool.
func (in *install) importable() bool {
	unclaimed := in.Spec.Pool != nil && in.Spec.Pool.Claimed.IsZero()
	running := in.Spec.PowerState != hibernating && (in.Status.PowerState == "" || in.Status.PowerState == "Running")
	return in.Spec.Installed && in.Namespace == in.Name && !unclaimed && running
}

func (h *hub) unjoined(in *install, c *kinds.ManagedCluster) verdict {
	var v verdict
	switch lost := c.AvailabilityChanged(); {
	case c.Deleting() || !c.Spec.HubAcceptsClient || c.ImportDisabled:
		return v
	case !c.Joined:
		v.reason, v.message = neverJoined, func() string {
			return "The cluster is installed, but has not joined. " + says(&c.Object, c.Conditions(), kinds.ClusterImported)
		}
	case !c.Available() && in.Conditions().Is(copiedCompleted, object.True) && !lost.IsZero() && lost.Before(in.Status.InstalledAt.Time):
		v.reason, v.message = notRejoined, check.Messagef("The cluster was installed at %s, but the hub last heard of it at %s, before that.",
			in.Status.InstalledAt.Format(time.RFC3339), lost.Format(time.RFC3339))
	default:
		return v
	}

	start := object.LatestKnown(in.Created, c.Created, in.Status.InstalledAt, c.Conditions().Get(kinds.ClusterAccepted).Changed)
	if in.Spec.Pool != nil {
		start = object.LatestKnown(start, in.Spec.Pool.Claimed)
	}
	if c := in.Conditions().Get(ready); c.Status == object.True {
		start = object.LatestKnown(start, c.Changed)
	}
	return h.after(start, h.limits.joining, v)
}
