name: >-
  A five-week-old request went from fulfilled back to progressing ten minutes ago to apply new policies. Its age is not a stall.
objectFiles: [objects.yaml]
at: 2026-08-10T10:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
