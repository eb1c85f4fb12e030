name: >-
  3 generated OpenStack pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  oak-nkvpr-worker-0 (flavor; Machine API side), oak-nkvpr-rd8t5 (rootVolume; Machine API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: oak-nkvpr-worker-0, field: flavor, authority: MachineAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: info, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: oak-nkvpr-rd8t5, field: rootVolume, authority: MachineAPI, reason: SyncPending}}
