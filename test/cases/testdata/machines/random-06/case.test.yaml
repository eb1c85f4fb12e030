name: >-
  4 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  cedar-qr6qp-infra-0-ktxj4 (placementGroupPartition, subnet; Cluster API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: cedar-qr6qp-infra-0-ktxj4, field: placementGroupPartition, authority: MachineAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: cedar-qr6qp-infra-0-ktxj4, field: subnet, authority: MachineAPI, reason: ClaimedSynchronized}}
