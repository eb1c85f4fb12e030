name: >-
  On OpenShift 4.6 nothing wrote a status or a finalizer to this object. selfLink marks such an old API server, so the absent status
  is no finding.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings: []
