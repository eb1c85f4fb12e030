name: >-
  The same hub once the placement tolerates the unreachable taint. The cluster is still unreachable, but it is selected and carries
  the mirror settings, so nothing disagrees.
objectFiles: [objects.yaml]
at: 2022-08-31T16:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings: []
