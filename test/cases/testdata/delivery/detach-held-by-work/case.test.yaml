name: >-
  A dead cluster was deleted, and waits for a work whose finalizer only its agent removes. The cluster is the finding, not the work.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: not_applicable
  policy_binding_dangling: not_applicable
  policy_replica_mismatch: not_applicable
  policy_status_unreliable: not_applicable
  manifest_work_stalled: ok
findings:
  - {check: managed_cluster_inconsistent, severity: warning, since: "2027-01-02T16:50:55Z", labels: {name: spruce-1, reason: DeletionHeld}}
