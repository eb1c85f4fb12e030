name: >-
  The placement tolerates every taint, so the unreachable and the not yet joined cluster both carry the registry. The single
  spec.registry field appears in the annotation as a mirror with an empty source.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings: []
