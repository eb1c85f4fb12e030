name: >-
  The managedFields entry of the manager that set watchAllNamespaces was removed, leaving that field with no owner.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_ownership_missing, severity: info, since: unknown, labels: {name: provisioning-configuration, field: spec.watchAllNamespaces, reason: FieldUnowned}}
