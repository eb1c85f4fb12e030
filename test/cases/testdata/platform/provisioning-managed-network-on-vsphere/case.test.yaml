name: >-
  On vSphere the operator accepts only a Disabled provisioning network, so this otherwise valid object is never applied.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_unreconciled, severity: warning, since: unknown, labels: {name: provisioning-configuration, reason: UnsupportedPlatform}}
