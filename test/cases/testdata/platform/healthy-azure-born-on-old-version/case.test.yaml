name: >-
  An Azure cluster installed before spec.platformSpec and cloudName existed keeps both empty through every upgrade.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings: []
