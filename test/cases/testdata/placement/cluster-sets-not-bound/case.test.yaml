name: >-
  team-a/rollout reports PlacementSatisfied=True although only one of its three sets is usable. team-b has no binding and team-c
  only one to a set that is gone; clusters behind an unbound set are not listed one by one.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: not_applicable
  image_registry_misconfigured: not_applicable
findings:
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: team-a, name: rollout, reason: ClusterSetNotFound, cluster_set: retired}}
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: team-a, name: rollout, reason: ClusterSetNotBound, cluster_set: staging}}
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: team-b, name: named, reason: ClusterSetNotBound, cluster_set: prod}}
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: team-b, name: policies, reason: NoBinding}}
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: team-c, name: agents, reason: NoBinding}}
