name: >-
  3 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  oak-nvjfs-infra-0 (publicIp, spotMarketOptions; Machine API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: oak-nvjfs-infra-0, field: publicIp, authority: MachineAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: oak-nvjfs-infra-0, field: spotMarketOptions, authority: MachineAPI, reason: ClaimedSynchronized}}
