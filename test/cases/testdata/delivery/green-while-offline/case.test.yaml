name: >-
  An offline cluster's last Compliant keeps the root green, and an add-on's own controller has written Available again. Both are
  shown and neither alerts.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: ok
  policy_binding_dangling: ok
  policy_replica_mismatch: ok
  policy_status_unreliable: ok
  manifest_work_stalled: not_applicable
findings:
  - {check: managed_cluster_inconsistent, severity: info, since: "2027-01-02T16:51:07Z", labels: {name: rowan-2, reason: AddOnStillAvailable, addon: rowan-logs}}
  - {check: policy_status_unreliable, severity: info, since: "2027-01-02T16:50:42Z", labels: {object_namespace: rowan-config, name: baseline, reason: CompliantButOffline, target_cluster: rowan-2}}
