name: >-
  A worker cordoned three days ago uses up the budget of one, so the others never get the new config. In the infra pool a node under
  disk pressure does the same.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings:
  - {check: pool_rollout_stalled, severity: warning, since: "2026-04-11T12:00:00Z", labels: {name: worker, target_node: damson-w-0, reason: HeldByCordon}}
  - {check: pool_rollout_stalled, severity: warning, since: "2026-04-14T08:00:00Z", labels: {name: infra, target_node: damson-i-0, reason: HeldByUnready}}
