name: >-
  The propagator is down. The placement moved, the policy was edited, a cluster turned NonCompliant and another policy was deleted,
  and the root still says Compliant.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: not_applicable
  policy_binding_dangling: ok
  policy_replica_mismatch: ok
  policy_status_unreliable: ok
  manifest_work_stalled: not_applicable
findings:
  - {check: policy_replica_mismatch, severity: warning, since: unknown, labels: {object_namespace: walnut-config, name: baseline, reason: Outdated, target_cluster: walnut-1}}
  - {check: policy_replica_mismatch, severity: warning, since: unknown, labels: {object_namespace: walnut-config, name: baseline, reason: NotRemoved, target_cluster: walnut-2}}
  - {check: policy_replica_mismatch, severity: warning, since: unknown, labels: {object_namespace: walnut-config, name: baseline, reason: NotReplicated, target_cluster: walnut-3}}
  - {check: policy_replica_mismatch, severity: warning, since: unknown, labels: {object_namespace: walnut-1, name: walnut-config.retired, reason: RootGone, target_cluster: walnut-1}}
  - {check: policy_status_unreliable, severity: warning, since: unknown, labels: {object_namespace: walnut-config, name: baseline, reason: RootStatusStale, target_cluster: walnut-1}}
