name: >-
  Hive is installing tamarind by itself. ci-4xk2p sleeps unclaimed in a pool, and ci-9dq7m runs unclaimed. tupelo is stopping.
  willow resumed last week, and is not ready now because it is upgrading.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
