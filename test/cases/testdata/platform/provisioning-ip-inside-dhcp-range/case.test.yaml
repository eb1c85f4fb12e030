name: >-
  An edit widened the DHCP range over the provisioning IP. The operator refuses the spec, which explains the stale generation, so
  only the cause is reported.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_spec_invalid, severity: warning, since: unknown, labels: {name: provisioning-configuration, field: spec.provisioningIP, reason: InsideDHCPRange}}
