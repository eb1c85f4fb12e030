name: >-
  OCPBUGS-62300, second window: ClusterProvisioned is Completed, yet the phase still says the install is running. It is a finding,
  though too young to alert.
objectFiles: [objects.yaml]
at: 2025-09-27T01:40:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: "2025-09-27T01:35:29Z", labels: {name: cb424104-6679-4a5d-b92c-37333708dd4a, target_cluster: alder, reason: CompletionNotReported}}
