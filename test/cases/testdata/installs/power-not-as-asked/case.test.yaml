name: >-
  rowan's machines will not stop. spruce has been resuming for five hours. teak is bare metal, was asked to hibernate, and says
  Running.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_power_state_stuck, severity: warning, since: "2026-09-14T09:40:00Z", labels: {object_namespace: rowan, name: rowan, target_cluster: rowan, reason: NotHibernating}}
  - {check: cluster_power_state_stuck, severity: warning, since: "2026-09-14T08:00:00Z", labels: {object_namespace: spruce, name: spruce, target_cluster: spruce, reason: NotResuming}}
  - {check: cluster_power_state_stuck, severity: info, since: unknown, labels: {object_namespace: teak, name: teak, target_cluster: teak, reason: HibernationUnsupported}}
