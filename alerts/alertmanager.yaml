# An example to merge into your Alertmanager configuration. Replace the two URLs.
route:
  receiver: default
  routes:
    - matchers: ['alertname =~ "FleetDrift.+"']
      receiver: fleetdrift-ticket
      # Every fleetdrift alert has the exporter's namespace, so grouping by
      # namespace alone would put them all in one notification. An ACM hub
      # names the cluster of a forwarded alert in managed_cluster.
      group_by: [alertname, cluster, managed_cluster]
      group_wait: 30s
      group_interval: 5m
      repeat_interval: 12h
      routes:
        - matchers: ['severity = "critical"']
          receiver: fleetdrift-page
          repeat_interval: 4h
        # A bad rollout silences every cluster at once, and is one ticket.
        - matchers: ['alertname = "FleetDriftClusterNotReporting"']
          group_by: [alertname]

inhibit_rules:
  # One edit ends a deadlock, and the registry's warnings with it.
  - source_matchers: ['alertname = "FleetDriftImageRegistryDeadlocked"']
    target_matchers: ['alertname =~ "FleetDriftImageRegistry(ClusterUncovered|Misconfigured)"']
    equal: [cluster, managed_cluster, object_namespace, name]
  # The cluster exists, so the usual remedy for a failure would destroy it.
  - source_matchers: ['alertname = "FleetDriftProvisioningRequestDisagreement"', 'reason = "InstalledAfterTimeout"']
    target_matchers: ['alertname = "FleetDriftProvisioningRequestFailed"']
    equal: [cluster, managed_cluster, name]
  - source_matchers: ['alertname = "FleetDriftConsistencyBudgetBurnFast"']
    target_matchers: ['alertname = "FleetDriftConsistencyBudgetBurnSlow"']
    equal: [cluster, managed_cluster, check]

receivers:
  - name: default
  - name: fleetdrift-page
    webhook_configs:
      - url: https://pager.example.com/hook
  - name: fleetdrift-ticket
    webhook_configs:
      - url: https://tickets.example.com/hook
