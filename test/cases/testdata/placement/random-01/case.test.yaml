name: >-
  A generated fleet of 22 clusters and 10 placements, with no CEL. Decisions and expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:03:00Z", labels: {object_namespace: addons, name: p4, reason: TolerationExpired, target_cluster: c19, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TolerationExpired, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: addons, name: p5, reason: TolerationExpired, target_cluster: c03, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:04:00Z", labels: {object_namespace: addons, name: p5, reason: TolerationExpired, target_cluster: c04, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TolerationExpired, target_cluster: c13, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TolerationExpired, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: addons, name: p9, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p9, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p9, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:08:00Z", labels: {object_namespace: addons, name: p9, reason: TaintNotTolerated, target_cluster: c19, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p9, reason: TaintNotTolerated, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p10, reason: TaintNotTolerated, target_cluster: c13, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p10, reason: TaintNotTolerated, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p8, reason: TolerationExpired, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c04, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p8, reason: TolerationExpired, target_cluster: c13, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c19, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p8, reason: TolerationExpired, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:00:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c04, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c13, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:00:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c19, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:02:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c04, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c13, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:02:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c19, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c21, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c04, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c13, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c19, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c21, taint: example.com/gpu}}
