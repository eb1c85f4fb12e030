name: >-
  The hub's upgrade waits for a component while its engine is well. ivy's first configuration timed out a fortnight ago and still
  stands. One group upgrade names a missing policy, one has outrun its own timeout, and one has no status.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_stalled, severity: warning, since: "2026-10-20T06:30:00Z", labels: {object_namespace: open-cluster-management, name: multiclusterhub, reason: NotReady, kind: MultiClusterHub}}
  - {check: object_failed, severity: warning, since: "2026-10-06T12:15:00Z", labels: {object_namespace: ztp-install, name: ivy, reason: Failed, kind: ClusterGroupUpgrade, target_cluster: ivy}}
  - {check: object_failed, severity: warning, since: "2026-10-20T09:30:00Z", labels: {object_namespace: upgrades, name: wave-1, reason: Invalid, kind: ClusterGroupUpgrade}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T09:30:00Z", labels: {object_namespace: upgrades, name: wave-2, reason: Updating, kind: ClusterGroupUpgrade}}
  - {check: object_unreconciled, severity: warning, since: "2026-10-20T11:40:00Z", labels: {object_namespace: upgrades, name: wave-3, reason: NoStatus, kind: ClusterGroupUpgrade}}
