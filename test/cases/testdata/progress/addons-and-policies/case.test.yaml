name: >-
  On hazel, one add-on has no lease, one cannot apply its manifests, one waits for a controller that is not running, and one has no
  status. holly came back two hours ago, which is when its add-on's clock starts. An enforced policy has not taken on hazel, and a
  template is broken on holly.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_failed, severity: warning, since: "2026-10-20T03:30:00Z", labels: {object_namespace: hazel, name: search-collector, reason: Unavailable, kind: ManagedClusterAddOn, target_cluster: hazel}}
  - {check: object_failed, severity: warning, since: "2026-10-20T09:30:00Z", labels: {object_namespace: hazel, name: cluster-proxy, reason: Failed, kind: ManagedClusterAddOn, target_cluster: hazel}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T08:00:00Z", labels: {object_namespace: hazel, name: volume-mover, reason: Installing, kind: ManagedClusterAddOn, target_cluster: hazel}}
  - {check: object_unreconciled, severity: warning, since: "2026-10-20T09:00:00Z", labels: {object_namespace: hazel, name: cost-reporter, reason: NoStatus, kind: ManagedClusterAddOn, target_cluster: hazel}}
  - {check: object_failed, severity: warning, since: "2026-10-20T10:30:00Z", labels: {object_namespace: holly, name: application-manager, reason: Unavailable, kind: ManagedClusterAddOn, target_cluster: holly}}
  - {check: object_stalled, severity: warning, since: "2026-10-19T14:00:00Z", labels: {object_namespace: hazel, name: fleet-config.time-servers, reason: NotEnforced, kind: Policy, target_cluster: hazel}}
  - {check: object_failed, severity: warning, since: "2026-10-20T11:10:00Z", labels: {object_namespace: holly, name: fleet-config.site-banner, reason: Invalid, kind: Policy, target_cluster: holly}}
