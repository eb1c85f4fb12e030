name: >-
  An available cluster has never answered for one policy. Another policy can reach no cluster, because its namespace and name do not
  fit in a label.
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
  - {check: policy_status_unreliable, severity: warning, since: "2027-01-02T16:50:42Z", labels: {object_namespace: yew-config, name: baseline, reason: NeverEvaluated, target_cluster: yew-2}}
  - {check: policy_replica_mismatch, severity: warning, since: unknown, labels: {object_namespace: yew-config, name: require-signed-images-on-all-edge-clusters-in-every-region, reason: NameTooLong}}
