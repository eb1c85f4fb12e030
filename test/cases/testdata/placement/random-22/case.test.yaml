name: >-
  A generated fleet of 22 clusters and 10 placements, with CEL using the standard, optional and string functions. Decisions and
  expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p3, reason: TaintNotTolerated, target_cluster: c18, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c08, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c10, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c13, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c16, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c18, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c20, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c01, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c02, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c03, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c04, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:06:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c08, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c10, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:15:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c11, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:06:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c12, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c13, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c16, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c18, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c20, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c22, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p9, reason: TolerationExpired, target_cluster: c01, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:08:00Z", labels: {object_namespace: addons, name: p9, reason: TolerationExpired, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: addons, name: p9, reason: TaintNotTolerated, target_cluster: c13, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: addons, name: p9, reason: TolerationExpired, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p5, reason: TolerationExpired, target_cluster: c03, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: apps, name: p5, reason: TaintNotTolerated, target_cluster: c13, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p1, reason: TaintNotTolerated, target_cluster: c13, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c01, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c02, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c03, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c04, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:01:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c08, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c10, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:15:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c11, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:01:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c12, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c13, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c16, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c18, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c20, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c22, taint: cluster.open-cluster-management.io/unreachable}}
