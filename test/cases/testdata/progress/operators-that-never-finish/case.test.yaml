name: >-
  anvil's CSV goes round and round, so that its log reaches back only minutes. bobbin's new version is Pending, and the old one is
  not reported for waiting on it. crank's plan never finishes, which explains its Subscription. A namespace's own catalog cannot be
  reached, and OLM has never looked at dowel.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_failed, severity: warning, since: unknown, labels: {object_namespace: sandbox, name: trial-index, reason: Unavailable, kind: CatalogSource}}
  - {check: object_failed, severity: warning, since: unknown, labels: {object_namespace: anvil, name: anvil.v2.0.0, reason: Retrying, kind: ClusterServiceVersion}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T06:30:00Z", labels: {object_namespace: bobbin, name: bobbin.v1.4.0, reason: NotReady, kind: ClusterServiceVersion, stock_alert: CsvAbnormalOver30Min}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T08:30:00Z", labels: {object_namespace: crank, name: install-r8v2c, reason: Installing, kind: InstallPlan}}
  - {check: object_unreconciled, severity: warning, since: "2026-10-20T10:30:00Z", labels: {object_namespace: dowel, name: dowel, reason: NoStatus, kind: Subscription}}
