name: >-
  The lease lapsed. Since then a policy, a work and an edit wait for the cluster, and a work and an add-on wait to be deleted. All
  of it is the one outage.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: ok
  policy_binding_dangling: ok
  policy_replica_mismatch: ok
  policy_status_unreliable: ok
  manifest_work_stalled: ok
findings: []
