name: >-
  The worker pool has been paused for six days of a control-plane-only update. An infra node is cordoned with no config outstanding,
  which alone makes its pool say Updating. A mended KubeletConfig keeps its old failure in its list.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: ok
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings: []
