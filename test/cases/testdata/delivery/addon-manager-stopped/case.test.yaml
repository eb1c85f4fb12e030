name: >-
  The add-on manager is down while the placement moves from one cluster to another.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: ok
  policy_binding_dangling: not_applicable
  policy_replica_mismatch: not_applicable
  policy_status_unreliable: not_applicable
  manifest_work_stalled: not_applicable
findings:
  - {check: addon_undelivered, severity: warning, since: unknown, labels: {name: teak-logs, reason: NotRemoved, target_cluster: teak-1}}
  - {check: addon_undelivered, severity: warning, since: unknown, labels: {name: teak-logs, reason: NotCreated, target_cluster: teak-2}}
