name: >-
  Three faults that reach no condition: a set with an invalid selector freezes the decision under a green status, and neither a
  placement whose name is too long for a label value nor one with a negative count ever gets a decision or a status.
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
  - {check: placement_misconfigured, severity: warning, since: "2025-09-27T00:20:00Z", labels: {object_namespace: apps, name: placement-policy-enforce-container-security-baseline-on-edge-sites, reason: NameTooLong}}
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: apps, name: tides, reason: ClusterSetInvalid, cluster_set: coastal}}
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: apps, name: unlimited, reason: InvalidSpec}}
