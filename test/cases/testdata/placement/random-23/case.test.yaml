name: >-
  A generated fleet of 15 clusters and 8 placements, with CEL using the standard, optional and string functions. Decisions and
  expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:25:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c06, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:05:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:06:00Z", labels: {object_namespace: addons, name: p7, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: apps, name: p1, reason: TaintNotTolerated, target_cluster: c03, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:00:00Z", labels: {object_namespace: apps, name: p1, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: apps, name: p1, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
