name: >-
  Policies were dumped from their own namespace only. With no replica in the dump, nothing may be said about replicas.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: not_applicable
  policy_binding_dangling: ok
  manifest_work_stalled: not_applicable
  policy_replica_mismatch: blind
  policy_status_unreliable: blind
findings: []
