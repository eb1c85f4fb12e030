name: >-
  Five clusters are unreachable but the placement asks for only two: vale-2 by label, claim and CEL together, and vale-6 by the
  second predicate. vale-4 lacks the label the expression reads, and that error means no match.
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
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:15:00Z", labels: {object_namespace: addons, name: tracing, reason: TaintNotTolerated, target_cluster: vale-2, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:15:00Z", labels: {object_namespace: addons, name: tracing, reason: TaintNotTolerated, target_cluster: vale-6, taint: cluster.open-cluster-management.io/unreachable}}
