name: >-
  The phase tells the orchestrator that the request is complete while its upgrade is still running.
objectFiles: [objects.yaml]
at: 2026-08-10T09:30:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: "2026-08-10T09:02:00Z", labels: {name: 3e9c57ac-8fd3-42e7-b073-4e2b0ab3da7e, target_cluster: hazel, reason: FulfilledTooEarly}}
