name: >-
  The client hid managedFields, so ownership cannot be judged from this dump and nothing is wrong. The last-applied annotation
  carries the metadata and status of an earlier copy, but its spec matches; readyReplicas is always 0.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_applied_drift: ok
  metal3_provisioning_ownership_missing: blind
findings: []
