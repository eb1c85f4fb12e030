name: >-
  A work that is Complete is never applied again, so a later edit leaves Applied at the old generation for good.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: not_applicable
  policy_binding_dangling: not_applicable
  policy_replica_mismatch: not_applicable
  policy_status_unreliable: not_applicable
  manifest_work_stalled: ok
findings: []
