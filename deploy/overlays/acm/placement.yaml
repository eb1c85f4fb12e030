# A cluster gets a Policy if any binding selects it. One that none selects any longer has fleetdrift uninstalled.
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
# The whole fleet.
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
---
# The first clusters of a new rollout.
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata:
  name: fleetdrift-canary
  namespace: fleetdrift-policies
spec:
  clusterSets: [global]
  predicates:
    - requiredClusterSelector:
        labelSelector:
          matchLabels:
            vendor: OpenShift
            fleetdrift.io/canary: "true"
  tolerations:
    - {key: cluster.open-cluster-management.io/unreachable, operator: Exists}
    - {key: cluster.open-cluster-management.io/unavailable, operator: Exists}
    - {operator: Exists}
---
apiVersion: policy.open-cluster-management.io/v1
kind: PlacementBinding
metadata:
  name: fleetdrift-canary
  namespace: fleetdrift-policies
placementRef:
  apiGroup: cluster.open-cluster-management.io
  kind: Placement
  name: fleetdrift-canary
subjects:
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift}
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift-monitoring-enabled}
---
# The hub's own cluster, which has this label whatever it is called.
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata:
  name: fleetdrift-hub
  namespace: fleetdrift-policies
spec:
  clusterSets: [global]
  predicates:
    - requiredClusterSelector:
        labelSelector:
          matchLabels:
            vendor: OpenShift
            local-cluster: "true"
  tolerations:
    - {key: cluster.open-cluster-management.io/unreachable, operator: Exists}
    - {key: cluster.open-cluster-management.io/unavailable, operator: Exists}
    - {operator: Exists}
---
apiVersion: policy.open-cluster-management.io/v1
kind: PlacementBinding
metadata:
  name: fleetdrift-hub
  namespace: fleetdrift-policies
placementRef:
  apiGroup: cluster.open-cluster-management.io
  kind: Placement
  name: fleetdrift-hub
subjects:
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift}
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift-monitoring-enabled}
  - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: fleetdrift-hub}
