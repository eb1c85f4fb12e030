name: >-
  OCPBUGS-62300, first window: a render failure stops the controller before it reads the ClusterInstance, so ClusterProvisioned
  stays Unknown while the install runs, and the phase shows no failure.
objectFiles: [objects.yaml]
at: 2025-09-27T01:05:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: "2025-09-27T00:45:54Z", labels: {name: cb424104-6679-4a5d-b92c-37333708dd4a, target_cluster: alder, reason: FailureNotReported}}
  - {check: provisioning_request_disagreement, severity: warning, since: "2025-09-27T00:45:54Z", labels: {name: cb424104-6679-4a5d-b92c-37333708dd4a, target_cluster: alder, reason: InstallStatusStale}}
