name: >-
  4 generated OpenStack pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  cedar-7cc6g-worker-0 (networks, trunk; Machine API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: cedar-7cc6g-worker-0, field: networks, authority: ClusterAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: cedar-7cc6g-worker-0, field: trunk, authority: ClusterAPI, reason: ClaimedSynchronized}}
