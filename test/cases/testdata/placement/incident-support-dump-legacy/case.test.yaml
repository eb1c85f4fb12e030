name: >-
  Bug 2122292 from the dump that support asked for, which has no ManagedClusterSetBindings. The placement has decided clusters in
  its set, so the set must be bound, and the answer is the same. Nothing may be said about missing bindings.
objectFiles: [objects.yaml]
at: 2022-08-31T15:00:00Z
states:
  placement_cluster_unselected: partial
  placement_misconfigured: partial
  placement_unsatisfied: partial
  placement_decision_stale: partial
  image_registry_cluster_uncovered: partial
  image_registry_misconfigured: partial
findings:
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: depot-311, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: critical, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: Deadlocked, target_cluster: depot-311, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_misconfigured, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: UnreachableNotTolerated}}
