name: >-
  A valid edit has not been taken up by the operator. managedFields times do not date the finding, because a later removal of a
  field would leave no time.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: partial
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_unreconciled, severity: warning, since: unknown, labels: {name: provisioning-configuration, reason: StaleGeneration}}
