name: >-
  Taints cannot be converted, so this machine set and its machine never get mirrors. They run normally under Machine API; the
  conversion failure is reported and the missing mirror is not reported a second time.
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: partial
  machine_mirror_missing: ok
  machine_infrastructure_missing: partial
  machine_sync_failing: ok
  machine_sync_lagging: partial
  machine_migration_stuck: ok
  machine_pause_mismatch: partial
findings:
  - {check: machine_sync_failing, severity: info, since: "2026-03-04T06:01:00Z", labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: crake-6zb5t-infra, authority: MachineAPI, reason: ConversionFailed}}
  - {check: machine_sync_failing, severity: info, since: "2026-03-04T06:02:00Z", labels: {kind: Machine, object_namespace: openshift-machine-api, name: crake-6zb5t-infra-p2s6g, authority: MachineAPI, reason: ConversionFailed}}
