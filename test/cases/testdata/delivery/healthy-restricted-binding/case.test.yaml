name: >-
  A restricted binding enforces the policy on one cluster and places it on none. The root status lists the cluster that only this
  binding selects, and rightly no replica is there.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: not_applicable
  policy_binding_dangling: ok
  policy_replica_mismatch: ok
  policy_status_unreliable: ok
  manifest_work_stalled: not_applicable
findings: []
