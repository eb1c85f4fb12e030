name: >-
  The cluster installed but never became available to the hub, a wait the controller does not time out. Release 4.21 rewrites
  updateTime on every pass, so the stall counts from the end of the install.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: provisioning_request_stalled, severity: warning, since: "2026-08-10T09:45:00Z", labels: {name: 44a958ba-564b-48c1-8bc3-fe4d40598bd0, target_cluster: rowan, reason: Configuration}}
