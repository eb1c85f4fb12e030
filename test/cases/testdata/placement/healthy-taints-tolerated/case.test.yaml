name: >-
  Every taint is tolerated: by a time limit with one second left, by a keyless Exists, and by a key-only toleration whose default
  operator Equal matches the built-in taint's empty value.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: not_applicable
  image_registry_misconfigured: not_applicable
findings: []
