name: >-
  Hand-written Cluster API objects are authoritative and use fields Machine API lacks. The mirror has an empty IAM id, a named root
  device, an old label that the sync never removes and a higher generation of its own; none of it is drift.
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
