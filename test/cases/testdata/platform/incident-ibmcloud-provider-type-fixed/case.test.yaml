name: >-
  The same cluster with providerType VPC is complete.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings: []
