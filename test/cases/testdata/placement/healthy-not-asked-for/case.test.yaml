name: >-
  The unreachable clusters fail the predicate or sit in a set the placement never named. Two placements report
  PlacementSatisfied=False only because they wait for a label or a first member.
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
