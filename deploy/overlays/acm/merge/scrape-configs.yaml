# For ACM's newer observability add-on, which ignores allowlists. Apply these on
# the hub, and list them in the placement configs of its ClusterManagementAddOn.
apiVersion: monitoring.rhobs/v1alpha1
kind: ScrapeConfig
metadata:
  name: fleetdrift
  namespace: open-cluster-management-observability
  labels:
    app.kubernetes.io/component: user-workload-metrics-collector
spec:
  jobName: fleetdrift
  metricsPath: /federate
  params:
    match[]:
      - '{__name__=~"fleetdrift[_:].+"}'
      - '{__name__=~"process_cpu_seconds_total|process_resident_memory_bytes|go_goroutines",job="fleetdrift"}'
---
apiVersion: monitoring.rhobs/v1alpha1
kind: ScrapeConfig
metadata:
  name: fleetdrift-cluster-availability
  namespace: open-cluster-management-observability
  labels:
    app.kubernetes.io/component: platform-metrics-collector
spec:
  jobName: fleetdrift-cluster-availability
  metricsPath: /federate
  params:
    match[]:
      - '{__name__="acm_managed_cluster_status_condition",condition="ManagedClusterConditionAvailable"}'
      - '{__name__="policy_governance_info",policy="fleetdrift"}'
