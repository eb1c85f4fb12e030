name: >-
  acacia's request timed out because a BMC is unreachable: the request alerts, and the cause is shown as info. beech's request is
  fulfilled and says nothing of its lost ManagedCluster, so that alerts here. Each is one install.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
  provisioning_request_disagreement: ok
  provisioning_request_failed: ok
  provisioning_request_stalled: ok
findings:
  - {check: cluster_install_stalled, severity: info, since: "2026-09-14T09:42:00Z", labels: {object_namespace: acacia, name: acacia, target_cluster: acacia, reason: HostError, covered_by: ProvisioningRequest}}
  - {check: cluster_import_stalled, severity: warning, since: unknown, labels: {object_namespace: beech, name: beech, target_cluster: beech, reason: ManagedClusterMissing}}
  - {check: provisioning_request_failed, severity: warning, since: "2026-09-14T10:12:00Z", labels: {name: f00c01ba-7de6-5a42-a4c7-3bd5d5c301ff, target_cluster: acacia, reason: Installation}}
