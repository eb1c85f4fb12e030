name: >-
  An edit made a KubeletConfig invalid, which stops rendering for the worker pool although the pool says Updated. A
  ContainerRuntimeConfig selects a label that no pool has.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: ok
  node_machine_mismatch: not_applicable
  machine_unreconciled: not_applicable
findings:
  - {check: pool_config_unapplied, severity: warning, since: "2026-04-08T12:00:00Z", labels: {name: dense-pods, kind: KubeletConfig, pool: worker, reason: BlocksPool}}
  - {check: pool_config_unapplied, severity: info, since: "2026-04-05T12:00:00Z", labels: {name: verbose-runtime, kind: ContainerRuntimeConfig, reason: NoPool}}
