name: >-
  A node that is being scaled away has lost its Machine, a new Machine is provisioning, a set is at zero, and one node was added by
  hand. A Windows node is in no pool by design.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: ok
  machine_unreconciled: ok
findings: []
