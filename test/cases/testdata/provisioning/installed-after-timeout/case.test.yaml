name: >-
  The request timed out and the controller stopped looking; the install then finished. The request is failed while the cluster
  exists.
objectFiles: [objects.yaml]
at: 2026-08-10T11:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_disagreement, severity: warning, since: "2026-08-10T10:12:00Z", labels: {name: 0724a4c8-02b8-4b4a-b738-3658671a3148, target_cluster: ginkgo, reason: InstalledAfterTimeout}}
  - {check: provisioning_request_failed, severity: warning, since: "2026-08-10T10:01:00Z", labels: {name: 0724a4c8-02b8-4b4a-b738-3658671a3148, target_cluster: ginkgo, reason: Installation}}
