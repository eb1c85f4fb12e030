name: >-
  The hub and its engine are paused. Group upgrades are not enabled yet, wait for another, run within their timeout, or ended weeks
  ago; hickory's first one timed out, but the cluster has since been marked done. A restored AgentClusterInstall and InfraEnv have
  no status. A policy that only informs is violated, and an enforced one is still working.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings: []
