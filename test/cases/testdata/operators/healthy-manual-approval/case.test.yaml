name: >-
  A Manual Subscription has waited for months, and so has the dependency that OLM made for it, which is always Automatic.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings: []
