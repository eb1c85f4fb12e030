name: >-
  A generated fleet of 13 clusters and 7 placements, with no CEL. Decisions and expected findings come from the upstream scheduler,
  which last ran five minutes ago.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p1, reason: TaintNotTolerated, target_cluster: c06, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:01:00Z", labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c01, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c06, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:20:00Z", labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c09, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p2, reason: DecisionStale, target_cluster: c13}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p3, reason: TaintNotTolerated, target_cluster: c01, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p3, reason: TaintNotTolerated, target_cluster: c06, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p3, reason: TaintNotTolerated, target_cluster: c09, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p5, reason: DecisionStale, target_cluster: c13}}
