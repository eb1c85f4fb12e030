name: >-
  A failed request has been deleting for twenty minutes while its host is wiped. Its conditions are frozen and no longer mean
  anything.
objectFiles: [objects.yaml]
at: 2026-08-10T10:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
