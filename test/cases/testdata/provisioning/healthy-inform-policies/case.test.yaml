name: >-
  When every policy is inform, non-compliance changes neither phase nor details and has no timeout: one request stays fulfilled, the
  other keeps its install text until someone remediates.
objectFiles: [objects.yaml]
at: 2026-08-10T14:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
