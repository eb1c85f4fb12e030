name: >-
  Only the single-address virtual IP fields are set, and the deprecated provisioningDHCPExternal flag makes the mode Unmanaged,
  which needs no DHCP range.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings: []
