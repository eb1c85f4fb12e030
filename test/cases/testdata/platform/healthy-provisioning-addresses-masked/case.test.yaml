name: >-
  must-gather-clean replaced the addresses with placeholders. The network settings cannot be judged from this file, and are not
  malformed.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
  metal3_provisioning_spec_invalid: blind
findings: []
