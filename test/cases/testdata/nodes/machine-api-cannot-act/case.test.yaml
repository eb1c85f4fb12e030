name: >-
  The provider has refused the credentials for four days: a Machine still says Running, and a new one never got a phase. Another set
  wants three Machines and has one.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  node_pool_mismatch: not_applicable
  pool_rollout_stalled: not_applicable
  pool_config_unapplied: not_applicable
  node_machine_mismatch: not_applicable
  machine_unreconciled: ok
findings:
  - {check: machine_unreconciled, severity: warning, since: "2026-04-10T12:00:00Z", labels: {object_namespace: openshift-machine-api, name: ivy-a-4hd2n, kind: Machine, reason: ProviderUnreachable}}
  - {check: machine_unreconciled, severity: warning, since: "2026-04-14T10:00:00Z", labels: {object_namespace: openshift-machine-api, name: ivy-a-x7r6t, kind: Machine, reason: NoPhase}}
  - {check: machine_unreconciled, severity: warning, since: unknown, labels: {object_namespace: openshift-machine-api, name: ivy-b, kind: MachineSet, reason: ReplicasMissing}}
