name: >-
  5 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  hazel-92v45-batch-0 (deletePolicy, placementGroupName; Cluster API side), hazel-92v45-edge-1 (networkInterfaceType,
  securityGroups; Cluster API side), hazel-92v45-pcwnr (lifecycleHooks; Cluster API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: hazel-92v45-batch-0, field: deletePolicy, authority: MachineAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: hazel-92v45-batch-0, field: placementGroupName, authority: MachineAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: info, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: hazel-92v45-edge-1, field: networkInterfaceType, authority: ClusterAPI, reason: SyncPending}}
  - {check: machine_spec_drift, severity: info, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: hazel-92v45-edge-1, field: securityGroups, authority: ClusterAPI, reason: SyncPending}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: Machine, object_namespace: openshift-machine-api, name: hazel-92v45-pcwnr, field: lifecycleHooks, authority: MachineAPI, reason: ClaimedSynchronized}}
