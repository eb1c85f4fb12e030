name: >-
  A long rollout with a budget of three: one node drains, one reboots, one is back and finishing. A master whose update failed is
  Degraded, which a stock alert reports.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings: []
