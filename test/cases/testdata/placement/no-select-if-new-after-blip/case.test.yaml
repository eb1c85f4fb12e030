name: >-
  Both frozen clusters were selected, but bay-2 dropped out during a short outage and now counts as new, so it cannot return. The
  taint is weeks older than the exclusion, so it proves no age.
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
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: ledger, reason: TaintNotTolerated, target_cluster: bay-2, taint: ops.example.com/frozen}}
