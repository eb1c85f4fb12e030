name: >-
  OCPBUGS-56010 in the Cluster API v1beta1 shape of OpenShift 4.19. The second machine set is healthy and has deletePolicy and
  minReadySeconds at their v1beta1 paths.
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
