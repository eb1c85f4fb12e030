name: >-
  The operator reads only the object named provisioning-configuration. The second object is ignored, so its incomplete spec is not
  judged.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_unreconciled, severity: warning, since: "2025-09-26T21:10:00Z", labels: {name: hub-provisioning, reason: WrongName}}
