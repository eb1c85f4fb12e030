name: >-
  A Manual Subscription makes every plan in its namespace manual, so its Automatic neighbour has waited for 16 days.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings:
  - {check: subscription_stalled, severity: warning, since: "2026-03-29T12:00:00Z", labels: {object_namespace: openshift-operators, name: pulley, reason: ApprovalRequired}}
