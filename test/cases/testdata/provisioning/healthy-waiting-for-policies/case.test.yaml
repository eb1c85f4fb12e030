name: >-
  Two installed clusters are still progressing, one applying policies and one joining the hub. ConfigurationApplied has been False
  since the install began, which is not time spent configuring.
objectFiles: [objects.yaml]
at: 2026-08-10T09:40:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
