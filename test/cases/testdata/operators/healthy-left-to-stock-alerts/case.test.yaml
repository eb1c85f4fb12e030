name: >-
  A second OperatorGroup has failed an installed CSV, and a Subscription's own catalog in openshift-marketplace is down. Stock
  alerts name both causes.
objectFiles: [objects.yaml]
at: 2026-04-14T12:00:00Z
states:
  subscription_blocked: ok
  subscription_stalled: ok
findings: []
