name: >-
  One node lost its worker label and no infra pool exists; another matches two custom pools. Every pool still says Updated.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings:
  - {check: node_pool_mismatch, severity: warning, since: unknown, labels: {name: birch-infra-0, reason: NoPool}}
  - {check: node_pool_mismatch, severity: warning, since: unknown, labels: {name: birch-w-1, reason: SeveralPools}}
