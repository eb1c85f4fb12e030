package progress

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// describeSubject adds the API group to the kinds whose names other projects use too.
const describeSubject = `oc {{ with $labels.object_namespace }}-n {{ . }} {{ end }}describe {{ $labels.kind | toLower` +
	` | reReplaceAll "^machine(set)?$" "$0.machine.openshift.io" | reReplaceAll "^subscription$" "$0.operators.coreos.com"` +
	` | reReplaceAll "^policy$" "$0.policy.open-cluster-management.io" | reReplaceAll "^nodepool$" "$0.hypershift.openshift.io"` +
	` | reReplaceAll "^agent$" "$0.agent-install.openshift.io" }} {{ $labels.name }}`

// newAlert stands for all objects of one kind and reason, since one dead controller can stall thousands.
func (d declaration) newAlert() *check.Alert {
	return &check.Alert{
		Name: d.alert, Severity: check.Warning, Summary: d.help,
		Per: &check.Grouping{Labels: []string{check.LabelKind, check.LabelReason}}, Unless: labelStockAlert, Total: stuckObjects,
		Subject: "{{ $labels.kind }} {{ with $labels.object_namespace }}{{ . }}/{{ end }}{{ $labels.name }}" +
			"{{ with $labels.target_cluster }}{{ if not (eq . $labels.name $labels.object_namespace) }}, cluster {{ . }}{{ end }}{{ end }}",
		Command: describeSubject,
	}
}

// recently is how long a cluster that went offline counts towards an outage.
const recently = 2 * time.Hour

var (
	stuckObjects = &check.Gauge{
		Name: "fleetdrift_objects_stuck", Help: "Findings of the progress collector, pending ones included. Never capped, and absent while there are none.",
		Labels: []string{"check", check.LabelReason, check.LabelKind, labelStockAlert}, Fixed: 4,
	}
	recentlyOffline = &check.Gauge{
		Name: "fleetdrift_managed_clusters_recently_offline", Help: "Clusters with an Offline finding that went offline within the last two hours. Absent while there are none.",
	}
	allClusters = &check.Gauge{Name: "fleetdrift_managed_clusters", Help: "ManagedClusters of the hub. Absent while there are none."}

	gauges = []*check.Gauge{stuckObjects, recentlyOffline, allClusters}
)

func (c *collector) tally(f *check.Fault, since, now time.Time, into *check.Samples) {
	into.Add(stuckObjects, 1, append([]string{checkOf(f.Reason).id, f.Reason.Name}, f.Labels...)...)
	if f.Reason != offline || f.Subject.Kind.Name != kinds.ManagedClusters.Kind.Name {
		return
	}
	// A finding begins only at its limit, so with a long one the outage is older when it is first seen.
	limit := c.limits.or(kinds.ManagedClusters.Kind.Name, offline, offlineLimit)
	if now.Sub(since) < max(recently-limit, recently/2) {
		into.Add(recentlyOffline, 1)
	}
}

func (c *collector) measure(s *snapshot.Snapshot, into *check.Samples) {
	if clusters := newHub(s, c.inputs).clusters; clusters.Status.Readable() && clusters.Len() > 0 {
		into.Set(allClusters, float64(clusters.Len()))
	}
}
