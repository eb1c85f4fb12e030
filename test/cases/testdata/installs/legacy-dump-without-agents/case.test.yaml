name: >-
  A dump with no Agents and no ManagedClusters, not to be run live. cherry's host is in error, which needs no agent to see. damson
  has stalled, but nothing shows that its host is undiscovered. Nothing may be said of ebony's import, nor of whether fustic's
  install still moves.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: partial
  cluster_import_stalled: partial
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:20:00Z", labels: {object_namespace: cherry, name: cherry, target_cluster: cherry, reason: HostError}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:33:00Z", labels: {object_namespace: damson, name: damson, target_cluster: damson, reason: NotStarted}}
