name: >-
  The registration controller is down. One cluster came back and keeps its taint; another reports itself unavailable and gets none.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: not_applicable
  policy_binding_dangling: not_applicable
  policy_replica_mismatch: not_applicable
  policy_status_unreliable: not_applicable
  manifest_work_stalled: not_applicable
findings:
  - {check: managed_cluster_inconsistent, severity: warning, since: "2027-01-02T16:51:07Z", labels: {name: quince-1, reason: TaintStale, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: managed_cluster_inconsistent, severity: warning, since: unknown, labels: {name: quince-2, reason: TaintMissing, taint: cluster.open-cluster-management.io/unavailable}}
