name: >-
  5 generated AWS pairs whose mirrors are the upstream converter's output after CRD defaulting. Changed afterwards:
  rowan-mkmmf-infra-0 (iamInstanceProfile, placement.availabilityZone; Machine API side).
objectFiles: [objects.yaml]
at: 2026-03-10T12:00:00Z
states:
  machine_spec_drift: ok
findings:
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: rowan-mkmmf-infra-0, field: iamInstanceProfile, authority: MachineAPI, reason: ClaimedSynchronized}}
  - {check: machine_spec_drift, severity: warning, since: unknown, labels: {kind: MachineSet, object_namespace: openshift-machine-api, name: rowan-mkmmf-infra-0, field: placement.availabilityZone, authority: MachineAPI, reason: ClaimedSynchronized}}
