package delivery

import (
	"cmp"
	"strings"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

func tell(s *snapshot.Snapshot, cluster string, into *check.Story) {
	if c := kinds.ManagedClusters.In(s).Get(object.Key{Name: cluster}); c != nil {
		var taints []string
		for _, t := range c.Spec.Taints {
			taints = append(taints, "tainted "+t.String())
		}
		into.Add(check.Joining, &c.Object, strings.Join(taints, "; "), c.Conditions().Pick(kinds.ClusterAccepted, kinds.ClusterImported, kinds.ClusterJoined, kinds.ClusterAvailable)...)
	}
	for a := range kinds.AddOns.In(s).In(cluster) {
		available := a.Conditions().Get("Available")
		into.Add(check.Delivery, &a.Object, "", cmp.Or(available, a.Conditions().Get("Progressing")))
	}
	for p := range kinds.Policies.In(s).In(cluster) {
		into.Add(check.Delivery, &p.Object, cmp.Or(p.Status.Verdict, "no verdict"))
	}
}
