name: >-
  After the last apply someone changed the interface and removed the NTP servers by hand; the next apply would undo both.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_applied_drift, severity: info, since: unknown, labels: {name: provisioning-configuration, field: spec.provisioningInterface, reason: Changed}}
  - {check: metal3_provisioning_applied_drift, severity: info, since: unknown, labels: {name: provisioning-configuration, field: spec.additionalNTPServers, reason: Removed}}
