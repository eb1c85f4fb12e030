name: >-
  The set north was deleted. Its binding and its clusters' labels remain, and the placement, which names no sets, has silently lost
  two clusters.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
findings:
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: shop, name: web, reason: ClusterSetNotFound, cluster_set: north}}
