name: >-
  Hive gave up on kauri, whose ManagedCluster is not reported as well, and cannot log in for larch. maple's SyncSet keeps failing.
  nutmeg's deprovision, dumped without its ClusterDeployment, never ends. The hosted cluster oak is down, which explains its
  NodePool and its ManagedCluster; pine is well, but its NodePool gets no nodes.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_failed, severity: warning, since: "2026-10-20T07:15:00Z", labels: {object_namespace: kauri, name: kauri, reason: Failed, kind: ClusterDeployment, target_cluster: kauri}}
  - {check: object_failed, severity: warning, since: "2026-10-20T11:30:00Z", labels: {object_namespace: larch, name: larch, reason: Retrying, kind: ClusterDeployment, target_cluster: larch}}
  - {check: object_failed, severity: warning, since: "2026-10-20T02:00:00Z", labels: {object_namespace: maple, name: maple, reason: Retrying, kind: ClusterSync, target_cluster: maple}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T07:00:00Z", labels: {object_namespace: nutmeg, name: nutmeg, reason: Deprovisioning, kind: ClusterDeprovision, target_cluster: nutmeg}}
  - {check: object_failed, severity: warning, since: "2026-10-20T09:30:00Z", labels: {object_namespace: clusters, name: oak, reason: Unavailable, kind: HostedCluster, target_cluster: oak}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T07:10:00Z", labels: {object_namespace: clusters, name: pine-workers, reason: NotReady, kind: NodePool, target_cluster: pine}}
