name: >-
  An operator for all namespaces with copies of its CSV elsewhere, an old failed plan that nothing refers to, a Subscription whose
  finished plan was collected, and one whose plan failed on a late step although its CSV succeeded.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings: []
