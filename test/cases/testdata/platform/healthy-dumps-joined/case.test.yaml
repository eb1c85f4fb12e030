name: >-
  Two dumps were joined and only the first was made with --show-managed-fields. A neighbouring document proves nothing, so ownership
  cannot be judged.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_applied_drift: ok
  metal3_provisioning_ownership_missing: blind
findings: []
