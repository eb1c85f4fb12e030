name: >-
  local-cluster and pecan were adopted, pecan while it was offline. poplar was only imported, and redwood detached. sumac is a
  hosted cluster whose ManagedCluster waits for workers. None is an install.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
