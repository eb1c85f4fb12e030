name: >-
  hazel's release image cannot be read, which also leaves it without a discovery image. ivy's static network file is wrong, which
  also puts its host in error. One of juniper's three BMCs is unreachable, which also fails the other agents' validations. Each
  gives its deepest cause only.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:00:00Z", labels: {object_namespace: hazel, name: hazel, target_cluster: hazel, reason: InstallerBlocked}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:31:00Z", labels: {object_namespace: ivy, name: ivy, target_cluster: ivy, reason: NoImage}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T09:15:00Z", labels: {object_namespace: juniper, name: juniper, target_cluster: juniper, reason: HostError}}
