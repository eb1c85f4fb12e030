name: >-
  aspen is installed, but Hive's release-image job fails, so it copied nothing. birch's instance missed the end of its install. An
  edit of cedar fails validation behind Provisioned=True. dogwood was never rendered.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_install_disagreement, severity: warning, since: "2026-09-14T09:40:00Z", labels: {object_namespace: aspen, name: aspen, target_cluster: aspen, reason: CompletionNotCopied}}
  - {check: cluster_install_disagreement, severity: warning, since: "2026-09-14T07:55:00Z", labels: {object_namespace: birch, name: birch, target_cluster: birch, reason: InstanceStale}}
  - {check: cluster_install_disagreement, severity: warning, since: "2026-09-14T09:00:00Z", labels: {object_namespace: cedar, name: cedar, target_cluster: cedar, reason: SpecNotApplied}}
  - {check: cluster_install_disagreement, severity: warning, since: "2026-09-14T10:25:00Z", labels: {object_namespace: dogwood, name: dogwood, target_cluster: dogwood, reason: SpecNotApplied}}
