name: >-
  One request has waited on hardware past 90 minutes without being failed. The other got its hardware, but no ClusterInstance was
  ever applied, which no condition shows.
objectFiles: [objects.yaml]
at: 2026-08-10T10:15:00Z
states:
  provisioning_request_disagreement: partial
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T09:32:00Z", labels: {name: 6c34a061-79c1-4fb9-ab15-04656b9709e8, target_cluster: pine, reason: Hardware}}
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T09:00:00Z", labels: {name: 39fe4bee-cd2b-46e1-b10c-188fad104b74, target_cluster: quince, reason: Preparation}}
