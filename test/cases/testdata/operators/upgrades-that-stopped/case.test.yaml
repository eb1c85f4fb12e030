name: >-
  Two Subscriptions say AtLatestKnown although their upgrades stopped: one bundle could not be unpacked, and one plan failed after
  making its CSV. A third operator had its CSV deleted and is never reinstalled.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings:
  - {check: subscription_stalled, severity: warning, since: "2026-04-03T12:00:00Z", labels: {object_namespace: anvil, name: anvil, reason: UnpackFailed}}
  - {check: subscription_stalled, severity: warning, since: "2026-04-12T12:00:00Z", labels: {object_namespace: loom, name: loom, reason: PlanFailed}}
  - {check: subscription_stalled, severity: warning, since: "2026-04-14T05:00:00Z", labels: {object_namespace: tiller, name: tiller, reason: CSVMissing}}
