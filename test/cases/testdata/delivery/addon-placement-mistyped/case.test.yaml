name: >-
  An edit mistyped the placement, so the manager began to uninstall the add-on without a word. A pre-delete hook that never ends
  holds it.
objectFiles: [objects.yaml]
at: 2027-01-02T20:00:00Z
states:
  managed_cluster_inconsistent: ok
  addon_undelivered: ok
  policy_binding_dangling: not_applicable
  policy_replica_mismatch: not_applicable
  policy_status_unreliable: not_applicable
  manifest_work_stalled: not_applicable
findings:
  - {check: addon_undelivered, severity: warning, since: unknown, labels: {name: umbra-logs, reason: PlacementNotFound, placement: umbra-config/prdo}}
  - {check: addon_undelivered, severity: warning, since: "2027-01-02T16:50:42Z", labels: {object_namespace: umbra-1, name: umbra-logs, reason: DeletionHeld, target_cluster: umbra-1}}
