name: >-
  One placement's clusters are spread over three PlacementDecisions and must be read together. A placement of the same name in
  another namespace has its own.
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
