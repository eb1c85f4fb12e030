name: >-
  5 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  fir-dqtz5-edge-0-l8cgw (tags; Cluster API side), fir-dqtz5-edge-0-ng4bt (keyName, marketType; Cluster API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: fir-dqtz5-edge-0-l8cgw, field: tags, authority: ClusterAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: fir-dqtz5-edge-0-ng4bt, field: keyName, authority: ClusterAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: fir-dqtz5-edge-0-ng4bt, field: marketType, authority: ClusterAPI, reason: ClaimedSynchronized}}
