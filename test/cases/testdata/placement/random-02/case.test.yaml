name: >-
  A generated fleet of 23 clusters and 8 placements, with no CEL. Decisions and expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: addons, name: p3, reason: TaintNotTolerated, target_cluster: c02, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p3, reason: TaintNotTolerated, target_cluster: c11, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c02, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p4, reason: TaintNotTolerated, target_cluster: c11, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: apps, name: p1, reason: TaintNotTolerated, target_cluster: c02, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p1, reason: TaintNotTolerated, target_cluster: c11, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: apps, name: p7, reason: TaintNotTolerated, target_cluster: c02, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c02, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c03, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c11, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: p8, reason: TolerationExpired, target_cluster: c14, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: apps, name: p8, reason: TaintNotTolerated, target_cluster: c21, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-02T00:04:00Z", labels: {object_namespace: policies, name: p5, reason: TaintNotTolerated, target_cluster: c04, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:05:00Z", labels: {object_namespace: policies, name: p5, reason: TaintNotTolerated, target_cluster: c08, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c11, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: policies, name: p6, reason: TaintNotTolerated, target_cluster: c22, taint: example.com/gpu}}
