name: >-
  The authoritative PowerVS template was replaced by a larger one and the Machine API copy kept the old memory and processors.
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
  machine_mirror_missing: ok
  machine_infrastructure_missing: ok
  machine_sync_failing: ok
  machine_sync_lagging: ok
  machine_migration_stuck: ok
  machine_pause_mismatch: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: ruff-4kx6b-dedicated, field: memoryGiB, authority: ClusterAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: ruff-4kx6b-dedicated, field: processors, authority: ClusterAPI, reason: ClaimedSynchronized}}
