name: >-
  A machine is being deleted after a scale-down. Its AWSMachine is already gone and its generation has moved on; objects with a
  deletionTimestamp are not judged.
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
findings: []
