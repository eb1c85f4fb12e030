name: >-
  A generated fleet of 22 clusters and 6 placements, with CEL that may use the Kubernetes libraries and parseJSON. Decisions and
  expected findings come from the upstream scheduler, which last ran five minutes ago.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c01, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c03, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:40:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c05, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c07, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c08, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c09, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p6, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c14, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c16, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:30:00Z", labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c19, taint: example.com/gpu}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p6, reason: TaintNotTolerated, target_cluster: c21, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: addons, name: p6, reason: DecisionStale, target_cluster: c22}}
  - {check: placement_cluster_unselected, severity: warning, since: unknown, labels: {object_namespace: apps, name: p2, reason: DecisionStale, target_cluster: c12}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p2, reason: TaintNotTolerated, target_cluster: c14, taint: example.com/maintenance}}
