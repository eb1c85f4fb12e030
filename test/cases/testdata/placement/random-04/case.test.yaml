name: >-
  A generated fleet of 25 clusters and 7 placements, with no CEL. Decisions and expected findings come from the upstream scheduler.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
findings:
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c04, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c14, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: addons, name: p2, reason: TaintNotTolerated, target_cluster: c25, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p1, reason: TaintNotTolerated, target_cluster: c15, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p1, reason: TolerationExpired, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p1, reason: TolerationExpired, target_cluster: c25, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p5, reason: TolerationExpired, target_cluster: c02, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p5, reason: TaintNotTolerated, target_cluster: c04, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: apps, name: p5, reason: TaintNotTolerated, target_cluster: c08, taint: frozen}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:55:00Z", labels: {object_namespace: apps, name: p5, reason: TaintNotTolerated, target_cluster: c15, taint: cluster.open-cluster-management.io/unavailable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:45:00Z", labels: {object_namespace: apps, name: p5, reason: TaintNotTolerated, target_cluster: c17, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: unknown, labels: {object_namespace: apps, name: p5, reason: TolerationExpired, target_cluster: c18, taint: example.com/maintenance}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:35:00Z", labels: {object_namespace: apps, name: p5, reason: TaintNotTolerated, target_cluster: c25, taint: cluster.open-cluster-management.io/unreachable}}
