name: >-
  A taint keeps reef-2 out of the registry's placement, but it has mirrors of its own in a hand-written annotation that the
  controller leaves alone. It is unselected, not uncovered.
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
  - {check: placement_cluster_unselected, severity: info, since: "2025-08-04T09:00:00Z", labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: reef-2, taint: example.com/dedicated}}
