name: >-
  One machine set has been Migrating back to Machine API for 52 minutes with both sides paused, and another has a migration request
  that was never picked up. A migrating pair is judged by no other check.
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
  - {check: machine_migration_stuck, severity: warning, since: "2026-03-10T11:08:00Z", labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: shag-9tv4c-worker-eu-west-1a, authority: Migrating, reason: HandoverIncomplete}}
  - {check: machine_migration_stuck, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: shag-9tv4c-worker-eu-west-1b, authority: MachineAPI, reason: NotStarted}}
