name: >-
  ClusterProvisioned is Unknown while the phase says the install is in progress. Every install starts this way, and the
  ClusterInstance says the same.
objectFiles: [objects.yaml]
at: 2026-08-10T08:36:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
