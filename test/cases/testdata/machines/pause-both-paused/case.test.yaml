name: >-
  Cluster API is authoritative, so Machine API is paused, and someone has paused the Cluster API set as well.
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
  - {check: machine_pause_mismatch, severity: warning, since: "2026-03-10T11:00:00Z", labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: heron-7xk2p-worker-eu-west-1a, authority: ClusterAPI, reason: BothPaused}}
