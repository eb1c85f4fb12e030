name: >-
  local-cluster never imports itself. alder's import credentials are wrong. beech has waited three hours for someone to apply its
  import by hand, and cedar two days. Nobody has accepted dogwood. The hub never answered elm's acceptance. fir is offline and gum's
  API server is down; fir's add-on is not reported again.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_stalled, severity: warning, since: "2026-10-20T08:00:00Z", labels: {name: local-cluster, reason: NeverJoined, kind: ManagedCluster, target_cluster: local-cluster}}
  - {check: object_failed, severity: warning, since: "2026-10-20T10:30:00Z", labels: {name: alder, reason: Failed, kind: ManagedCluster, target_cluster: alder}}
  - {check: object_stalled, severity: info, since: "2026-10-20T10:00:00Z", labels: {name: beech, reason: Waiting, kind: ManagedCluster, target_cluster: beech}}
  - {check: object_stalled, severity: warning, since: "2026-10-19T12:00:00Z", labels: {name: cedar, reason: NeverJoined, kind: ManagedCluster, target_cluster: cedar}}
  - {check: object_stalled, severity: info, since: "2026-10-20T07:00:00Z", labels: {name: dogwood, reason: Waiting, kind: ManagedCluster, target_cluster: dogwood}}
  - {check: object_unreconciled, severity: warning, since: "2026-10-20T11:00:00Z", labels: {name: elm, reason: NoStatus, kind: ManagedCluster, target_cluster: elm}}
  - {check: object_failed, severity: warning, since: "2026-10-20T05:30:00Z", labels: {name: fir, reason: Offline, kind: ManagedCluster, target_cluster: fir}}
  - {check: object_failed, severity: warning, since: "2026-10-20T10:30:00Z", labels: {name: gum, reason: Unavailable, kind: ManagedCluster, target_cluster: gum}}
