name: >-
  Five unreachable clusters have lost the annotation, and none is deadlocked, so nothing is critical. Three get mirrors from a
  KlusterletConfig: their own, the global one beneath their own, and the global one as the one named does not exist. One is
  hibernating, and one stopped answering Hive too.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings:
  - {check: image_registry_misconfigured, severity: warning, since: "2026-07-01T09:00:00Z", labels: {object_namespace: mirrors, name: site-mirror, reason: UnreachableNotTolerated}}
  - {check: placement_cluster_unselected, severity: info, since: "2026-08-10T08:00:00Z", labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: own, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: "2026-08-10T08:00:00Z", labels: {object_namespace: mirrors, name: site-mirror, reason: Offline, target_cluster: own, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2026-08-10T08:10:00Z", labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: inherits, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: "2026-08-10T08:10:00Z", labels: {object_namespace: mirrors, name: site-mirror, reason: Offline, target_cluster: inherits, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2026-08-10T08:20:00Z", labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: dangling, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: "2026-08-10T08:20:00Z", labels: {object_namespace: mirrors, name: site-mirror, reason: Offline, target_cluster: dangling, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2026-08-10T08:30:00Z", labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: asleep, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: "2026-08-10T08:30:00Z", labels: {object_namespace: mirrors, name: site-mirror, reason: Offline, target_cluster: asleep, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2026-08-10T08:40:00Z", labels: {object_namespace: mirrors, name: disconnected, reason: TaintNotTolerated, target_cluster: blackout, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: image_registry_cluster_uncovered, severity: warning, since: "2026-08-10T08:40:00Z", labels: {object_namespace: mirrors, name: site-mirror, reason: Offline, target_cluster: blackout, taint: cluster.open-cluster-management.io/unreachable}}
