name: >-
  A single-node master with the worker label too, and a layered pool whose image has been building for hours, so that no node has
  been told to update.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings: []
