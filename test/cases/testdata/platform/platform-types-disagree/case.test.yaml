name: >-
  Someone tried to turn a None cluster into a vSphere one by editing two of the three type fields. platformStatus.type is the
  reference, so the other two are reported.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings:
  - {check: infrastructure_status_incomplete, severity: warning, since: unknown, labels: {name: cluster, platform: None, field: status.platform, reason: Mismatch}}
  - {check: infrastructure_status_incomplete, severity: warning, since: unknown, labels: {name: cluster, platform: None, field: spec.platformSpec.type, reason: Mismatch}}
