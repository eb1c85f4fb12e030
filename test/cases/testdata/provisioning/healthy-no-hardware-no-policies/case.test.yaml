name: >-
  A template without hardware provisioning or policies: the hardware conditions are absent and ConfigurationApplied is True with
  reason Missing.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
