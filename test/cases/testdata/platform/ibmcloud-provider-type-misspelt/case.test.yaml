name: >-
  A hand repair wrote providerType in lower case; the API server accepts it but operators compare exactly. The cluster is private,
  so a DNS Services CRN rightly stands in for the CIS one.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings:
  - {check: infrastructure_status_incomplete, severity: warning, since: unknown, labels: {name: cluster, platform: IBMCloud, field: status.platformStatus.ibmcloud.providerType, reason: Invalid}}
