name: >-
  The worker pool has been paused with a config outstanding for 47 days. Its cordoned node is not blamed, as a paused pool starts
  nothing anyway.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings:
  - {check: pool_rollout_stalled, severity: warning, since: "2026-03-28T12:00:00Z", labels: {name: worker, reason: PausedTooLong}}
