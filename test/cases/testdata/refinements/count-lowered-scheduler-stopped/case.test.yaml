name: >-
  The real scheduler was stopped, and then numberOfClusters was lowered from 2 to 1 and from 1 to 0.
objectFiles: [objects.yaml]
at: 2027-01-02T17:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
findings:
  - {check: placement_decision_stale, severity: warning, since: unknown, labels: {object_namespace: sb, name: shrink, reason: TooManyClusters}}
  - {check: placement_decision_stale, severity: warning, since: unknown, labels: {object_namespace: sb, name: zero, reason: TooManyClusters}}
