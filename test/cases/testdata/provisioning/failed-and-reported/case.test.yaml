name: >-
  A failed install, a timed-out install whose ClusterInstance is still trying, and timed-out policies: all reported truthfully, so
  no disagreement. Each dates from updateTime, since the conditions have been False from the start of the install.
objectFiles: [objects.yaml]
at: 2026-08-10T10:30:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_failed, severity: warning, since: "2026-08-10T09:22:00Z", labels: {name: 63c36461-3556-4f14-b57a-cd9d9d8423c9, target_cluster: maple, reason: Installation}}
  - {check: provisioning_request_failed, severity: warning, since: "2026-08-10T10:01:00Z", labels: {name: 0210b082-ab90-4bc4-a690-76d37e7d32f3, target_cluster: nutmeg, reason: Installation}}
  - {check: provisioning_request_failed, severity: warning, since: "2026-08-10T09:52:00Z", labels: {name: a072c74c-25f1-426e-8d9b-4959fc9479aa, target_cluster: oak, reason: Configuration}}
