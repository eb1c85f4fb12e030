name: >-
  The west region stops reporting. One placement silently shrinks, one is left empty, one falls short of its count (only from the
  second loss), and the one with tolerations is untouched.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: not_applicable
  image_registry_misconfigured: not_applicable
findings:
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:12:00Z", labels: {object_namespace: gitops, name: quorum, reason: TaintNotTolerated, target_cluster: west-1, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:12:00Z", labels: {object_namespace: gitops, name: quorum, reason: TaintNotTolerated, target_cluster: west-2, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: gitops, name: storefront, reason: TaintNotTolerated, target_cluster: west-1, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:12:00Z", labels: {object_namespace: gitops, name: storefront, reason: TaintNotTolerated, target_cluster: west-2, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:10:00Z", labels: {object_namespace: gitops, name: west-cache, reason: TaintNotTolerated, target_cluster: west-1, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_cluster_unselected, severity: info, since: "2025-09-27T00:12:00Z", labels: {object_namespace: gitops, name: west-cache, reason: TaintNotTolerated, target_cluster: west-2, taint: cluster.open-cluster-management.io/unreachable}}
  - {check: placement_unsatisfied, severity: warning, since: "2025-09-27T00:12:00Z", labels: {object_namespace: gitops, name: quorum, reason: TooFewClusters}}
  - {check: placement_unsatisfied, severity: warning, since: "2025-09-27T00:12:00Z", labels: {object_namespace: gitops, name: west-cache, reason: AllClustersTainted}}
