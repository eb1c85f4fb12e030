name: >-
  The authoritative machine set names a template that does not exist, so it cannot scale up, and one mirrored AWSMachine was deleted
  for re-creation and never came back. Fields are not compared while the referenced object is absent.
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
  - {check: machine_infrastructure_missing, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: ibis-3nw7k-worker-eu-west-1a, authority: ClusterAPI, reason: TemplateMissing}}
  - {check: machine_sync_failing, severity: warning, since: "2026-03-10T11:20:00Z", labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: ibis-3nw7k-worker-eu-west-1a, authority: ClusterAPI, reason: ReadFailed}}
  - {check: machine_infrastructure_missing, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: ibis-3nw7k-worker-eu-west-1a-v9b4j, authority: MachineAPI, reason: InfraMachineMissing}}
  - {check: machine_sync_lagging, severity: warning, since: "2026-03-10T11:27:00Z", labels: {kind: Machine, object_namespace: openshift-machine-api, name: ibis-3nw7k-worker-eu-west-1a-v9b4j, authority: MachineAPI, reason: ResyncPending}}
