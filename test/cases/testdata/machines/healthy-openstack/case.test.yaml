name: >-
  True OpenStack mirrors in both directions. A network given by UUID comes back as a port, and the secret namespace, primarySubnet
  and sourceUUID have no counterpart.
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
