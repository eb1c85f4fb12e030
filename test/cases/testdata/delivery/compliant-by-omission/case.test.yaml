name: >-
  The one NonCompliant cluster went offline, its taint dropped it from the placement, and the root turned Compliant.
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
  - {check: policy_status_unreliable, severity: info, since: unknown, labels: {object_namespace: zelkova-config, name: baseline, reason: CompliantByOmission, target_cluster: zelkova-2}}
