name: >-
  A Subscription was deleted and made again, and does not adopt its old CSV; a pinned CSV of another package is not the cause. In
  another namespace a dead test catalog blocks a Subscription that does not use it.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings:
  - {check: subscription_blocked, severity: warning, since: "2026-04-14T08:00:00Z", labels: {object_namespace: sluice, name: sluice, cause: sluice-operator.v3.1.0, reason: OrphanedCSV}}
  - {check: subscription_blocked, severity: warning, since: "2026-04-11T12:00:00Z", labels: {object_namespace: kiln, name: kiln, cause: kiln/trial-index, reason: CatalogDown}}
