name: >-
  Five requests are past the default limits but within their own: the template allows 3h for hardware, 4h to install, 2h to
  configure and 6h to upgrade, and one request asks for 5h for hardware.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  provisioning_request_disagreement: partial
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings: []
