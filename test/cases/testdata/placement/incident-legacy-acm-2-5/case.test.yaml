name: >-
  Bug 2122292 in the shapes an ACM 2.5 hub prints: v1beta1 sets with selectorType LegacyClusterSetLabel, bindings without status, no
  PlacementMisconfigured condition. The findings are the same as with current versions.
objectFiles: [objects.yaml]
at: 2022-08-31T15:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: depot-311, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: critical, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: Deadlocked, target_cluster: depot-311, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_misconfigured, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: UnreachableNotTolerated}}
