name: >-
  ulmus waits for a host whose BMC is gone: only the host is reported. viburnum's host has since gone, but siteconfig gave up and
  stays paused. walnut is protected from deletion. yew's cloud resources cannot be removed.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_deletion_stuck, severity: warning, since: "2026-09-14T09:01:00Z", labels: {object_namespace: ulmus, name: ulmus-0, target_cluster: ulmus, reason: HostHeld, kind: BareMetalHost}}
  - {check: cluster_deletion_stuck, severity: warning, since: "2026-09-14T06:20:00Z", labels: {object_namespace: viburnum, name: viburnum, target_cluster: viburnum, reason: Paused, kind: ClusterInstance}}
  - {check: cluster_deletion_stuck, severity: warning, since: "2026-09-14T03:00:00Z", labels: {object_namespace: walnut, name: walnut, target_cluster: walnut, reason: Protected, kind: ClusterDeployment}}
  - {check: cluster_deletion_stuck, severity: warning, since: "2026-09-14T10:30:00Z", labels: {object_namespace: yew, name: yew, target_cluster: yew, reason: Finalizer, kind: ClusterDeployment}}
