name: >-
  elder's image-based install timed out, while its deployment and instance say that it is in progress. fir failed in the open. gorse
  rebooted into the discovery image and has waited since.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_install_disagreement, severity: warning, since: "2026-09-14T10:35:00Z", labels: {object_namespace: elder, name: elder, target_cluster: elder, reason: FailureNotReported}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T11:20:00Z", labels: {object_namespace: fir, name: fir, target_cluster: fir, reason: Failed}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:30:00Z", labels: {object_namespace: gorse, name: gorse, target_cluster: gorse, reason: Overdue}}
