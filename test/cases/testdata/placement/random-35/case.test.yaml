name: >-
  A generated fleet of 19 clusters and 9 placements, with CEL that may use the Kubernetes libraries and parseJSON. Decisions and
  expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c04, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:25:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c05, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c08, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c09, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c11, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c12, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:05:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c13, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:05:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c16, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c18, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T01:00:00Z", labels: {object_namespace: addons, name: p8, reason: TolerationExpired, target_cluster: c12, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:07:00Z", labels: {object_namespace: addons, name: p8, reason: TolerationExpired, target_cluster: c16, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p8, reason: TaintNotTolerated, target_cluster: c18, taint: example.com/gpu}}
