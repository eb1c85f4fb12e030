name: >-
  3 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  rowan-p7hlm-worker-0-dbvsq (blockDevices; Cluster API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: rowan-p7hlm-worker-0-dbvsq, field: blockDevices, authority: MachineAPI, reason: ClaimedSynchronized}}
