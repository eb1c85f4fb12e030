name: >-
  Nodes of a hosted cluster carry config annotations, but their pools live on the management cluster and there is no Machine API.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: not_applicable
  pool_rollout_stalled: not_applicable
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings: []
