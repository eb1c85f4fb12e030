name: >-
  One upgrade is unpacking and another is installing, while an unrelated catalog restarts without any resolution failing.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings: []
