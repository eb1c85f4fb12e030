name: >-
  OCPBUGS-56010: the authoritative Cluster API machine set now points at a new m5.xlarge template, but the Machine API copy still
  says m6i.xlarge while claiming to be synchronized at the current generation. The running machine keeps the old type on both sides,
  which is correct.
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
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: heron-7xk2p-worker-eu-west-1a, field: instanceType, authority: ClusterAPI, reason: ClaimedSynchronized}}
