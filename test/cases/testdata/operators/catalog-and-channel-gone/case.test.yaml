name: >-
  A mirror was renamed and one Subscription still names the old catalog; elsewhere a channel has left its catalog. All say
  AtLatestKnown. The neighbour that merely shares the failure is not reported.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings:
  - {check: subscription_blocked, severity: warning, since: "2026-03-24T12:00:00Z", labels: {object_namespace: openshift-operators, name: beacon, cause: openshift-marketplace/old-mirror, reason: CatalogMissing}}
  - {check: subscription_blocked, severity: warning, since: "2026-04-06T12:00:00Z", labels: {object_namespace: tally, name: tally, reason: Unresolvable}}
