name: >-
  A policy, an add-on and a work have all arrived. One cluster is NonCompliant and the root says so, which is no contradiction.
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
