name: >-
  HyperShift writes only the platform type for IBM Cloud, so a hosted cluster without providerType is complete.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings: []
