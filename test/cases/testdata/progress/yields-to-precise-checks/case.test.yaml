name: >-
  walnut's ClusterDeployment has a finding of its own from cluster_deletion_stuck, which also explains its ClusterDeprovision.
  subscription_stalled explains both emery's Subscription and its failed plan. Nothing explains yew, which is offline.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_failed, severity: warning, since: "2026-10-20T09:30:00Z", labels: {name: yew, reason: Offline, kind: ManagedCluster, target_cluster: yew}}
