name: >-
  A hub restored five hours ago. durian came back without status, so its installer says insufficient and its instance Unknown. elm's
  status was restored with it. fern has not been activated. None is an install.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
