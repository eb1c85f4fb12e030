name: >-
  zelkova is installed and offline. Its first host is detached, a worker being added has not been approved, and another is being
  removed. The hub's own host, long in deletion, is not ours to judge.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
