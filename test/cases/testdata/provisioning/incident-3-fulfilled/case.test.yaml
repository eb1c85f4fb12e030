name: >-
  OCPBUGS-62300, the end: the phase has caught up and everything agrees.
objectFiles: [objects.yaml]
at: 2025-09-27T01:45:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
