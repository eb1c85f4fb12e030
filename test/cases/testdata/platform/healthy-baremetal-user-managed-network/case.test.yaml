name: >-
  The load balancer is the user's, so no virtual IPs are needed. With the provisioning network Disabled, a leftover DHCP range and
  an IP outside the leftover CIDR are ignored.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings: []
