name: >-
  kapok's host booted and never called home. larch's boot MAC address is mistyped, so its agent is neither linked nor approved.
  maple's agent has no time source. nutmeg's hosts are fine, but its API address is taken. neem's preparation fails over and over.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings:
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:25:00Z", labels: {object_namespace: kapok, name: kapok, target_cluster: kapok, reason: HostNotDiscovered}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:56:00Z", labels: {object_namespace: larch, name: larch, target_cluster: larch, reason: AgentNotApproved}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T09:56:00Z", labels: {object_namespace: maple, name: maple, target_cluster: maple, reason: AgentInsufficient}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T11:12:00Z", labels: {object_namespace: nutmeg, name: nutmeg, target_cluster: nutmeg, reason: NotStarted}}
  - {check: cluster_install_stalled, severity: warning, since: "2026-09-14T10:48:00Z", labels: {object_namespace: neem, name: neem, target_cluster: neem, reason: InstallerBlocked}}
