name: >-
  Two registries select the mill clusters and the first label written wins; dock-2 carries the label of a registry that no longer
  exists, which blocks just the same. The losing registry still reports ClustersUpdated=True.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings:
  - {check: image_registry_cluster_uncovered, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: OtherRegistry, target_cluster: dock-2}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: OtherRegistry, target_cluster: mill-1}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: site-mirror, reason: OtherRegistry, target_cluster: mill-2}}
