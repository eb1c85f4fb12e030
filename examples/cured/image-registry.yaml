# The objects of incidents/bug-2122292-image-registry.yaml, as they would be once the placement tolerates
# an outage and depot-311 has come back. docs/walkthrough.md uses them.
apiVersion: cluster.open-cluster-management.io/v1beta2
kind: ManagedClusterSet
metadata:
  creationTimestamp: "2022-03-14T10:00:00Z"
  generation: 1
  name: restricted
  resourceVersion: "48200"
  uid: 68472cc0-8ba4-421a-a96b-8d8fc62a4510
spec:
  clusterSelector:
    selectorType: ExclusiveClusterSetLabel
---
apiVersion: cluster.open-cluster-management.io/v1beta2
kind: ManagedClusterSetBinding
metadata:
  creationTimestamp: "2022-03-14T10:00:00Z"
  generation: 1
  name: restricted
  namespace: mirrors
  resourceVersion: "48237"
  uid: 9bd1d02a-cf7e-4543-8922-d8bc760f0c0e
spec:
  clusterSet: restricted
status:
  conditions:
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: ""
    reason: ClusterSetBound
    status: "True"
    type: Bound
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    open-cluster-management.io/image-registries: '{"pullSecret":"mirrors.mirror-pull","registries":[{"mirror":"mirror.example.com:5000/rhacm2","source":"registry.redhat.io/rhacm2"},{"mirror":"mirror.example.com:5000/multicluster-engine","source":"registry.redhat.io/multicluster-engine"}]}'
  creationTimestamp: "2022-03-14T10:00:00Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 2
  labels:
    cluster.open-cluster-management.io/clusterset: restricted
    name: depot-311
    open-cluster-management.io/image-registry: mirrors.site-mirror
    vendor: OpenShift
  name: depot-311
  resourceVersion: "48274"
  uid: 279e8cad-5cca-4163-b647-a349ef4c8e64
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
  managedClusterClientConfigs:
  - url: https://api.depot-311.example.com:6443
status:
  allocatable:
    cpu: 23500m
    memory: 94371840Ki
  conditions:
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Accepted by hub cluster admin
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Managed cluster joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2022-08-26T17:20:00Z"
    message: Managed cluster is available
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.11.0+d4cacc0
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    open-cluster-management.io/image-registries: '{"pullSecret":"mirrors.mirror-pull","registries":[{"mirror":"mirror.example.com:5000/rhacm2","source":"registry.redhat.io/rhacm2"},{"mirror":"mirror.example.com:5000/multicluster-engine","source":"registry.redhat.io/multicluster-engine"}]}'
  creationTimestamp: "2022-03-14T10:00:00Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 1
  labels:
    cluster.open-cluster-management.io/clusterset: restricted
    name: plant-a
    open-cluster-management.io/image-registry: mirrors.site-mirror
    vendor: OpenShift
  name: plant-a
  resourceVersion: "48311"
  uid: 60b36cba-af1c-4265-92dc-2b197f58f463
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
  managedClusterClientConfigs:
  - url: https://api.plant-a.example.com:6443
status:
  allocatable:
    cpu: 23500m
    memory: 94371840Ki
  conditions:
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Accepted by hub cluster admin
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Managed cluster joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Managed cluster is available
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.23.5
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  annotations:
    open-cluster-management.io/image-registries: '{"pullSecret":"mirrors.mirror-pull","registries":[{"mirror":"mirror.example.com:5000/rhacm2","source":"registry.redhat.io/rhacm2"},{"mirror":"mirror.example.com:5000/multicluster-engine","source":"registry.redhat.io/multicluster-engine"}]}'
  creationTimestamp: "2022-03-14T10:00:00Z"
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 1
  labels:
    cluster.open-cluster-management.io/clusterset: restricted
    name: plant-b
    open-cluster-management.io/image-registry: mirrors.site-mirror
    vendor: OpenShift
  name: plant-b
  resourceVersion: "48348"
  uid: cbb0de4e-8a4c-4053-ba28-87e6eaed1072
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 60
  managedClusterClientConfigs:
  - url: https://api.plant-b.example.com:6443
status:
  allocatable:
    cpu: 23500m
    memory: 94371840Ki
  conditions:
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Accepted by hub cluster admin
    reason: HubClusterAdminAccepted
    status: "True"
    type: HubAcceptedManagedCluster
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Managed cluster joined
    reason: ManagedClusterJoined
    status: "True"
    type: ManagedClusterJoined
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Managed cluster is available
    reason: ManagedClusterAvailable
    status: "True"
    type: ManagedClusterConditionAvailable
  version:
    kubernetes: v1.23.5
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata:
  creationTimestamp: "2022-03-14T10:00:00Z"
  generation: 1
  name: disconnected
  namespace: mirrors
  resourceVersion: "48385"
  uid: eda0303d-597b-4c78-9818-d54f637267a1
spec:
  clusterSets:
  - restricted
  scoreRateLimit: 1m
  sortBy: ClusterName
  tolerations:
  - key: cluster.open-cluster-management.io/unreachable
    operator: Exists
  - key: cluster.open-cluster-management.io/unavailable
    operator: Exists
status:
  conditions:
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: Placement configurations check pass
    reason: Succeedconfigured
    status: "False"
    type: PlacementMisconfigured
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: All cluster decisions scheduled
    reason: AllDecisionsScheduled
    status: "True"
    type: PlacementSatisfied
  decisionGroups:
  - clusterCount: 3
    decisionGroupIndex: 0
    decisionGroupName: ""
    decisions:
    - disconnected-decision-1
  numberOfSelectedClusters: 3
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: PlacementDecision
metadata:
  creationTimestamp: "2022-03-14T10:00:00Z"
  generation: 1
  labels:
    cluster.open-cluster-management.io/decision-group-index: "0"
    cluster.open-cluster-management.io/decision-group-name: ""
    cluster.open-cluster-management.io/placement: disconnected
  name: disconnected-decision-1
  namespace: mirrors
  ownerReferences:
  - apiVersion: cluster.open-cluster-management.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: Placement
    name: disconnected
    uid: eda0303d-597b-4c78-9818-d54f637267a1
  resourceVersion: "48422"
  uid: c607f617-adad-4354-a000-2e3b1e76c7fb
status:
  decisions:
  - clusterName: depot-311
    reason: ""
  - clusterName: plant-a
    reason: ""
  - clusterName: plant-b
    reason: ""
---
apiVersion: imageregistry.open-cluster-management.io/v1alpha1
kind: ManagedClusterImageRegistry
metadata:
  creationTimestamp: "2022-03-14T10:00:00Z"
  finalizers:
  - imageregistry.finalizers.open-cluster-management.io
  generation: 2
  name: site-mirror
  namespace: mirrors
  resourceVersion: "48459"
  uid: 1caf68d9-c6c3-459b-ac80-f78eef307f6b
spec:
  placementRef:
    group: cluster.open-cluster-management.io
    name: disconnected
    resource: placements
  pullSecret:
    name: mirror-pull
  registries:
  - mirror: mirror.example.com:5000/rhacm2
    source: registry.redhat.io/rhacm2
  - mirror: mirror.example.com:5000/multicluster-engine
    source: registry.redhat.io/multicluster-engine
  registry: mirror.example.com:5000/rhacm2
status:
  conditions:
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: the clusters are selected by the placement disconnected
    reason: ClusterSelected
    status: "True"
    type: ClustersSelected
  - lastTransitionTime: "2022-03-14T10:00:00Z"
    message: the selected clusters are updated with the imageRegistry
    reason: ClustersUpdated
    status: "True"
    type: ClustersUpdated
