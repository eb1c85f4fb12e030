name: >-
  A valid object has waited almost four hours without the operator recording a generation. Its spec has never changed, so the
  finding dates from creation.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_unreconciled, severity: warning, since: "2025-09-26T21:10:00Z", labels: {name: provisioning-configuration, reason: NeverObserved}}
