name: >-
  A new hub has no binding at all, so its dump holds none. The placement's own condition proves it.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  placement_cluster_unselected: partial
  placement_misconfigured: partial
  placement_unsatisfied: partial
  placement_decision_stale: partial
findings:
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: governance, name: baseline, reason: NoBinding}}
