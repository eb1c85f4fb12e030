name: >-
  Migration is not enabled, so no object has status.authoritativeAPI. No mirror is expected, and an unrelated Cluster API machine
  set of the same name is not a pair.
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: not_applicable
  machine_mirror_missing: not_applicable
  machine_infrastructure_missing: not_applicable
  machine_sync_failing: not_applicable
  machine_sync_lagging: not_applicable
  machine_migration_stuck: not_applicable
  machine_pause_mismatch: not_applicable
findings: []
