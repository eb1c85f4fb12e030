name: >-
  One Subscription has no OperatorGroup in its namespace, and another has two. No condition of either says so.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings:
  - {check: subscription_blocked, severity: warning, since: "2026-04-12T12:00:00Z", labels: {object_namespace: lantern, name: lantern, reason: NoOperatorGroup}}
  - {check: subscription_blocked, severity: warning, since: "2026-04-14T07:00:00Z", labels: {object_namespace: quill, name: quill, reason: SeveralOperatorGroups}}
