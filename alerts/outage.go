package alerts

import (
	"fmt"
	"time"
)

// minOutage keeps a small fleet from having an outage whenever one cluster is switched off.
const minOutage = 5

// outageAlert is needed because in a large fleet some cluster is always
// offline. The alert on that never clears, and would hide the next outage.
func outageAlert() *Alert {
	return lasting("FleetDriftManyClustersOffline", 8*time.Minute, "Many clusters have gone offline within two hours.", func(s *Settings) condition {
		now := func(gauge string) string { return acrossReplicas("max", lastWithin(gauge, s.Lookback)) }
		return condition{
			expr: fmt.Sprintf("%s >= %d\n>= %s * %s",
				now("fleetdrift_managed_clusters_recently_offline"), minOutage, number(s.OutageShare), now("fleetdrift_managed_clusters")),
			keepFiringFor: s.KeepFiringFor,
			needs:         "ManagedCluster",
			description: "{{ $value }} clusters have gone offline within the last two hours, so they probably share a cause. " +
				"First run: oc get managedclusters --show-labels | grep -w Unknown",
		}
	})
}
