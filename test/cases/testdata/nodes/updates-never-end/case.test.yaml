name: >-
  One worker went down for its reboot three hours ago and is still cordoned and not ready. Another came back five hours ago and is
  still Working. The pool is not Degraded.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings:
  - {check: pool_rollout_stalled, severity: warning, since: "2026-04-14T10:00:00Z", labels: {name: worker, target_node: elder-w-0, reason: NodeNotReturned}}
  - {check: pool_rollout_stalled, severity: warning, since: "2026-04-14T09:00:00Z", labels: {name: worker, target_node: elder-w-1, reason: NodeNotFinished}}
