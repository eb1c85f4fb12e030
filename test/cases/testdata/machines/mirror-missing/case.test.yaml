name: >-
  The sync controller has stopped. A new machine set has no Cluster API mirror, a machine created for Cluster API has no
  authoritative copy so nothing provisions it, and a machine made by a mirrored Cluster API machine set has no Machine API mirror.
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
  - {check: machine_mirror_missing, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: grebe-5hy8d-worker-eu-west-1b, authority: MachineAPI, reason: ClusterAPIMirrorMissing}}
  - {check: machine_mirror_missing, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: grebe-5hy8d-standalone, authority: ClusterAPI, reason: AuthoritativeCopyMissing}}
  - {check: machine_mirror_missing, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-cluster-api, name: grebe-5hy8d-worker-eu-west-1a-t7c3w, authority: ClusterAPI, reason: MachineAPIMirrorMissing}}
