name: >-
  Hosted clusters are excused most platform fields, but not the AWS region.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings:
  - {check: infrastructure_status_incomplete, severity: warning, since: unknown, labels: {name: cluster, platform: AWS, field: status.platformStatus.aws.region, reason: Missing}}
