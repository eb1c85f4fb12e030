name: >-
  An installer-built IBM Cloud cluster has its location and resource group but no providerType, so etcd does not get the timings
  meant for VPC.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  infrastructure_status_incomplete: ok
findings:
  - {check: infrastructure_status_incomplete, severity: warning, since: unknown, labels: {name: cluster, platform: IBMCloud, field: status.platformStatus.ibmcloud.providerType, reason: Missing}}
