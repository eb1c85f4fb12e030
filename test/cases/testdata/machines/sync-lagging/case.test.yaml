name: >-
  The sync controller is not keeping up: one machine set was scaled while its old Synchronized=True still stands, one was never
  resynchronized after migrating, and one has a mirror but no condition. Only the Unknown condition dates its finding.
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
  - {check: machine_sync_lagging, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: coot-7pg2m-worker-eu-west-1a, authority: MachineAPI, reason: GenerationMismatch}}
  - {check: machine_spec_drift, severity: info, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: coot-7pg2m-worker-eu-west-1a, field: replicas, authority: MachineAPI, reason: SyncPending}}
  - {check: machine_sync_lagging, severity: warning, since: "2026-03-10T10:55:00Z", labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: coot-7pg2m-worker-eu-west-1b, authority: ClusterAPI, reason: ResyncPending}}
  - {check: machine_sync_lagging, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: coot-7pg2m-worker-eu-west-1c, authority: MachineAPI, reason: NeverSynchronized}}
