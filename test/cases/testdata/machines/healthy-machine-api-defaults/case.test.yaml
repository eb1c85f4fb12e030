name: >-
  A Machine API machine set and machine with true mirrors. Tag order, volume order, iops 0, an empty KMS ARN, the 120 GiB default,
  IMDS defaults, role labels and a leftover label on the mirror all look different and mean the same.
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
