name: >-
  An upgrade that began eleven hours ago. Some findings name the stock alert that pages for them, and the rest have none. The infra
  pool's limit is 1h plus 1h for each of its two nodes.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_stalled, severity: warning, since: "2026-10-20T04:00:00Z", labels: {name: version, reason: Updating, kind: ClusterVersion}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T04:00:00Z", labels: {name: network, reason: Updating, kind: ClusterOperator}}
  - {check: object_failed, severity: warning, since: "2026-10-20T08:30:00Z", labels: {name: ingress, reason: Degraded, kind: ClusterOperator, stock_alert: ClusterOperatorDegraded}}
  - {check: object_failed, severity: warning, since: "2026-10-20T09:30:00Z", labels: {name: console, reason: Unavailable, kind: ClusterOperator, stock_alert: ClusterOperatorDown}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T06:00:00Z", labels: {name: infra, reason: Updating, kind: MachineConfigPool}}
  - {check: object_failed, severity: warning, since: "2026-10-20T04:30:00Z", labels: {name: worker, reason: Degraded, kind: MachineConfigPool, stock_alert: ClusterOperatorDegraded}}
  - {check: object_failed, severity: warning, since: "2026-10-20T07:17:00Z", labels: {object_namespace: openshift-machine-api, name: quince-a-7kq2d, reason: Failed, kind: Machine, stock_alert: MachineWithNoRunningPhase}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T08:00:00Z", labels: {object_namespace: openshift-machine-api, name: quince-b-x9m4t, reason: NeverJoined, kind: Machine, stock_alert: MachineWithNoRunningPhase}}
  - {check: object_deletion_stuck, severity: warning, since: "2026-10-20T07:00:00Z", labels: {object_namespace: openshift-machine-api, name: quince-c-p2w8n, reason: Finalizer, kind: Machine, stock_alert: MachineNotYetDeleted}}
  - {check: object_unreconciled, severity: warning, since: unknown, labels: {object_namespace: openshift-machine-api, name: quince-c, reason: GenerationLag, kind: MachineSet}}
