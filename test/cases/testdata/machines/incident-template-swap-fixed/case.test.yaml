name: >-
  The same template swap with the OCPBUGS-56010 fix: the Machine API copy follows. The unreferenced old template, which still
  carries the machine set label, and the older running machine are not drift.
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
