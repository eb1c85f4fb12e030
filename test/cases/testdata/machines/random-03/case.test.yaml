name: >-
  4 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  maple-9hcvd-batch-0 (ami, instanceType; Machine API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: maple-9hcvd-batch-0, field: ami, authority: ClusterAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: maple-9hcvd-batch-0, field: instanceType, authority: ClusterAPI, reason: ClaimedSynchronized}}
