name: >-
  A generated fleet of 16 clusters and 7 placements, with CEL that may use the Kubernetes libraries and parseJSON. Decisions and
  expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:05:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c06, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c10, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c12, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: apps, name: p3, reason: TolerationExpired, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: apps, name: p4, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: apps, name: p7, reason: TaintNotTolerated, target_cluster: c06, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p7, reason: TolerationExpired, target_cluster: c10, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p7, reason: TolerationExpired, target_cluster: c16, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:50:00Z", labels: {object_namespace: policies, name: p2, reason: TolerationExpired, target_cluster: c04, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: policies, name: p2, reason: TolerationExpired, target_cluster: c09, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c10, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c12, taint: cluster.open-cluster-management.io/unavailable}}
