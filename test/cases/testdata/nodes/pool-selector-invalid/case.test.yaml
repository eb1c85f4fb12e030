name: >-
  A custom pool has a lower-case operator in its node selector, so the controller finds no pool for any node and all pools count
  zero. Only that pool is reported.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings:
  - {check: pool_rollout_stalled, severity: warning, since: unknown, labels: {name: edge, reason: SelectorInvalid}}
