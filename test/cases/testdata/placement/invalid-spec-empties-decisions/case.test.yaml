name: >-
  Four edits that the API server accepts but the scheduler rejects, each of which emptied the placement's decision. Each is one
  finding on the placement, not one per cluster.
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
  - {check: placement_misconfigured, severity: warning, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: bad-cel, reason: InvalidSpec}}
  - {check: placement_misconfigured, severity: warning, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: bad-prioritizer, reason: InvalidSpec}}
  - {check: placement_misconfigured, severity: warning, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: bad-selector, reason: InvalidSpec}}
  - {check: placement_misconfigured, severity: warning, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: bad-toleration, reason: InvalidSpec}}
