name: >-
  The object was created again from a backup, and create drops status. That is one finding, not one per field.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings:
  - {check: infrastructure_status_incomplete, severity: warning, since: unknown, labels: {name: cluster, platform: AWS, field: status, reason: Missing}}
