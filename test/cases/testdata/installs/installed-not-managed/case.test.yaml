name: >-
  The hub cannot resolve oak's API, so it never joined. pine was reinstalled under its old ManagedCluster, which still says that it
  is imported. quince's ManagedCluster was deleted, and its instance will not render it again.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_import_stalled, severity: warning, since: "2026-09-14T10:10:00Z", labels: {object_namespace: oak, name: oak, target_cluster: oak, reason: NeverJoined}}
  - {check: cluster_import_stalled, severity: warning, since: "2026-09-14T10:30:00Z", labels: {object_namespace: pine, name: pine, target_cluster: pine, reason: NotRejoined}}
  - {check: cluster_import_stalled, severity: warning, since: unknown, labels: {object_namespace: quince, name: quince, target_cluster: quince, reason: ManagedClusterMissing}}
