name: >-
  Machine API is authoritative, yet one Cluster API machine set and one AWSMachine have lost the paused annotation, so two
  controllers act on each. Only the machine set has conditions that date it.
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
  - {check: machine_pause_mismatch, severity: critical, since: "2026-03-10T11:42:00Z", labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: skua-4jd8q-worker-eu-west-1a, authority: MachineAPI, reason: BothActive}}
  - {check: machine_pause_mismatch, severity: critical, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: skua-4jd8q-worker-eu-west-1b-g3x7n, authority: MachineAPI, reason: BothActive}}
