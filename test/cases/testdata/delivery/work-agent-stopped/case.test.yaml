name: >-
  The work agent died on a cluster that stays Available. Before that, an edit to an immutable object had failed while its work
  stayed Available.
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
  - {check: manifest_work_stalled, severity: warning, since: unknown, labels: {object_namespace: aspen-1, name: aspen-app, reason: StaleGeneration, target_cluster: aspen-1}}
  - {check: manifest_work_stalled, severity: warning, since: "2027-01-02T16:51:08Z", labels: {object_namespace: aspen-1, name: aspen-new, reason: NeverApplied, target_cluster: aspen-1}}
  - {check: manifest_work_stalled, severity: warning, since: "2027-01-02T16:51:08Z", labels: {object_namespace: aspen-1, name: aspen-retired, reason: DeletionHeld, target_cluster: aspen-1}}
  - {check: manifest_work_stalled, severity: warning, since: "2027-01-02T16:50:44Z", labels: {object_namespace: aspen-1, name: aspen-fixed, reason: AvailableNotApplied, target_cluster: aspen-1}}
