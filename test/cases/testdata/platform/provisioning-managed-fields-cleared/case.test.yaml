name: >-
  The API server itself returns no managedFields: they were reset, and ordinary updates do not bring them back. One finding stands
  for the whole object.
objectFiles: [objects.yaml]
wholeCluster: true
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_ownership_missing, severity: info, since: unknown, labels: {name: provisioning-configuration, field: metadata.managedFields, reason: ManagedFieldsAbsent}}
