name: >-
  The API group used until July 2025. A fulfilled request with ClusterProvisioned Unknown/StaleConditions is healthy; a second
  request, linked by the old label, has missed the start of its install.
objectFiles: [objects.yaml]
at: 2025-06-20T11:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: "2025-06-20T10:30:40Z", labels: {name: 0d5e2495-d520-40ea-a899-9bada50eec81, target_cluster: jacaranda, reason: InstallStatusStale}}
