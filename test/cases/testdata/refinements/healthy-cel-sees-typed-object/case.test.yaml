name: >-
  The decisions are the real scheduler's. One cluster has `taints: []`, which its CEL does not see; status.version is always there,
  and kind never.
objectFiles: [objects.yaml]
at: 2027-01-02T16:52:22Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
findings: []
