name: >-
  One Ready node belongs to a Failed Machine, and another names a Machine that is gone. A Failed Machine whose node is down is left
  to the stock alerts.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: ok
  pool_rollout_stalled: ok
  pool_config_unapplied: not_applicable
  node_machine_mismatch: ok
  machine_unreconciled: ok
findings:
  - {check: node_machine_mismatch, severity: warning, since: "2026-04-13T10:00:00Z", labels: {name: hazel-w-0, machine: hazel-a-2kx7p, reason: MachineFailed}}
  - {check: node_machine_mismatch, severity: info, since: unknown, labels: {name: hazel-w-1, machine: hazel-a-9fq4d, reason: MachineGone}}
