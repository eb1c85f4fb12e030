name: >-
  The first window of OCPBUGS-62300 with no ClusterInstance to compare, as in an O-Cloud Manager must-gather. The request alone
  shows the hidden failure; the absent ClusterInstance is not a finding.
objectFiles: [objects.yaml]
at: 2025-09-27T01:05:00Z
states:
  provisioning_request_disagreement: partial
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: "2025-09-27T00:45:54Z", labels: {name: cb424104-6679-4a5d-b92c-37333708dd4a, target_cluster: alder, reason: FailureNotReported}}
