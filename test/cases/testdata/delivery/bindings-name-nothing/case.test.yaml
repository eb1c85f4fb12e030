name: >-
  One binding mistypes its placement and one its policy, so two policies go nowhere. In another namespace a binding merely outlived
  a deleted policy.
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
  - {check: policy_binding_dangling, severity: warning, since: unknown, labels: {object_namespace: vine-config, name: audit, reason: PlacementNotFound, reference: Placement/al}}
  - {check: policy_binding_dangling, severity: warning, since: unknown, labels: {object_namespace: vine-config, name: quota, reason: SubjectMisnamed, reference: Policy/qouta}}
  - {check: policy_binding_dangling, severity: info, since: unknown, labels: {object_namespace: vine-apps, name: apps, reason: SubjectNotFound, reference: Policy/retired}}
