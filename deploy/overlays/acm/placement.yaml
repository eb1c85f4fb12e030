apiVersion: v1
kind: Namespace
metadata:
  name: fleetdrift-policies
---
apiVersion: cluster.open-cluster-management.io/v1beta2
kind: ManagedClusterSetBinding
metadata:
  name: global
  namespace: fleetdrift-policies
spec:
  clusterSet: global
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata:
  name: fleetdrift
  namespace: fleetdrift-policies
spec:
  clusterSets: [global]
  predicates:
    - requiredClusterSelector:
        labelSelector:
          matchLabels:
            vendor: OpenShift
  # No taint, the unreachable and unavailable ones least of all, is a reason to stop watching a cluster.
  tolerations:
    - {key: cluster.open-cluster-management.io/unreachable, operator: Exists}
    - {key: cluster.open-cluster-management.io/unavailable, operator: Exists}
    - {operator: Exists}
---
apiVersion: policy.open-cluster-management.io/v1
kind: PlacementBinding
metadata:
  name: fleetdrift
  namespace: fleetdrift-policies
placementRef:
  apiGroup: cluster.open-cluster-management.io
  kind: Placement
  name: fleetdrift
subjects:
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift}
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift-monitoring-enabled}
