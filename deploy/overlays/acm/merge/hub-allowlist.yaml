# Merge this into the key metrics_list.yaml of the ConfigMap
# observability-metrics-custom-allowlist in open-cluster-management-observability.
# It tells FleetDriftClusterNotReporting of available clusters that send nothing at all.
names:
  - acm_managed_cluster_status_condition
# This one tells it which clusters are meant to have fleetdrift.
matches:
  - __name__="policy_governance_info",policy="fleetdrift"
