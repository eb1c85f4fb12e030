name: >-
  A tolerant placement selects a cluster that the hub has not accepted. It has no namespace, so nothing can be created for it yet.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: ok
  policy_binding_dangling: ok
  policy_replica_mismatch: ok
  policy_status_unreliable: ok
  manifest_work_stalled: not_applicable
findings: []
