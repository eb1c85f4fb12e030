name: >-
  The scheduler has stopped. Its decisions still name a cluster that was deleted, and one that has left the set.
objectFiles: [objects.yaml]
at: 2022-08-31T16:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: not_applicable
  image_registry_misconfigured: not_applicable
findings:
  - {check: placement_decision_stale, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: disconnected, reason: ClusterGone, target_cluster: depot-311}}
  - {check: placement_decision_stale, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: disconnected, reason: ClusterIneligible, target_cluster: plant-b}}
