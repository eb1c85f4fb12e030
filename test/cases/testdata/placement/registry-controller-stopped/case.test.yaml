name: >-
  The registry controller has not run since the mirrors were edited and quay-3 was selected. Two clusters keep the old mirrors and
  the new one has none, under conditions that are still True.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings:
  - {check: image_registry_cluster_uncovered, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: Outdated, target_cluster: quay-1}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: Outdated, target_cluster: quay-2}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: NotApplied, target_cluster: quay-3}}
