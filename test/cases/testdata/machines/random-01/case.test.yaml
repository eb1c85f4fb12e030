name: >-
  3 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  fir-2h8zd-infra-1 (labels; Cluster API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: info, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: fir-2h8zd-infra-1, field: labels, authority: ClusterAPI, reason: SyncPending}}
