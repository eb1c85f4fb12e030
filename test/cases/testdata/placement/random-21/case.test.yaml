name: >-
  A generated fleet of 18 clusters and 10 placements, with CEL using the standard, optional and string functions. Decisions and
  expected findings come from the upstream scheduler, which last ran five minutes ago.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p10, reason: TaintNotTolerated, target_cluster: c02, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p10, reason: TaintNotTolerated, target_cluster: c04, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p10, reason: TaintNotTolerated, target_cluster: c06, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p10, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p10, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:03:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c02, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c04, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:03:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c06, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c11, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p4, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:03:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:03:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p4, reason: DecisionStale, target_cluster: c18}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TaintNotTolerated, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p5, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p5, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:04:00Z", labels: {object_namespace: addons, name: p5, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p5, reason: DecisionStale, target_cluster: c18}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: apps, name: p1, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: policies, name: p2, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:00:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:01:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:01:00Z", labels: {object_namespace: policies, name: p2, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: policies, name: p2, reason: DecisionStale, target_cluster: c18}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:02:00Z", labels: {object_namespace: policies, name: p3, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p7, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: policies, name: p7, reason: TaintNotTolerated, target_cluster: c10, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: policies, name: p7, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:06:00Z", labels: {object_namespace: policies, name: p7, reason: TaintNotTolerated, target_cluster: c15, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:06:00Z", labels: {object_namespace: policies, name: p7, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
