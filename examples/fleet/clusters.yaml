# A fleet of three regions, as it was on 2026-03-10 at 12:00 UTC. Most of the north has lost its
# network. Everything here is invented.
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-1, uid: 3e082f73-1696-59b5-9a1b-5944682331fb, creationTimestamp: "2026-03-04T08:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:12:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-04T08:42:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:12:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-2, uid: 2f21c638-e599-5562-aa75-270bf8df6c00, creationTimestamp: "2026-03-04T13:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:13:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-04T13:45:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:13:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-3, uid: 5ac7d133-6312-58a3-bef7-4b6b4fb1051a, creationTimestamp: "2026-03-04T18:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:14:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-04T18:48:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:14:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-4, uid: a4012a2f-cfa6-5991-80f4-355ea9d35263, creationTimestamp: "2026-03-04T23:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:12:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-04T23:51:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:12:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-5, uid: bd53fa16-5f01-50d6-8be8-4d9516f69e55, creationTimestamp: "2026-03-05T04:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:13:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-05T04:56:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:13:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-6, uid: 1c3d5f6b-0dc8-52bd-b46a-2a1479ffe7c1, creationTimestamp: "2026-03-05T09:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-05T09:53:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-05T09:53:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-7, uid: d8e37f8c-83f6-509c-a4be-0f10bd007b58, creationTimestamp: "2026-03-05T14:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:12:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-05T14:59:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:12:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: north-8, uid: 2f070860-a5b8-54e3-aa38-d607b04b7027, creationTimestamp: "2026-03-05T19:00:00Z", labels: {region: north, cloud: Amazon}}
spec:
  hubAcceptsClient: true
  taints: [{key: cluster.open-cluster-management.io/unreachable, effect: NoSelect, timeAdded: "2026-03-10T09:13:00Z"}]
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-05T20:02:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "Unknown", reason: ManagedClusterLeaseUpdateStopped, lastTransitionTime: "2026-03-10T09:13:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-1, uid: 5538d38f-8b32-5351-aac8-01a6296633f8, creationTimestamp: "2026-03-06T00:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-06T00:47:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-06T00:47:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-2, uid: 956fe303-c413-5db4-89fa-759fbf60a2ec, creationTimestamp: "2026-03-06T05:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-06T06:06:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-06T06:06:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-3, uid: af52b04c-644d-5de3-9816-1703c1e4695a, creationTimestamp: "2026-03-06T10:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-06T10:55:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-06T10:55:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-4, uid: 61022209-6a48-5f63-9368-753133898299, creationTimestamp: "2026-03-06T15:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-06T16:01:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-06T16:01:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-5, uid: ed339d71-5d50-5961-a7e0-fce788a2a13d, creationTimestamp: "2026-03-06T20:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-06T21:12:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-06T21:12:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-6, uid: a4cc8411-14be-511e-907d-6a035a4df26a, creationTimestamp: "2026-03-07T01:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-07T01:50:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-07T01:50:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-7, uid: 1250e987-5a0a-50cb-acc1-ac3528ee75a9, creationTimestamp: "2026-03-07T06:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-07T07:16:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-07T07:16:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: east-8, uid: aae01fcc-f776-5bd4-88d3-6c8da2f6e732, creationTimestamp: "2026-03-07T11:00:00Z", labels: {region: east, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-07T11:57:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-07T11:57:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-1, uid: 2b9a07bc-b38e-56d3-91e5-bf05fd09516f, creationTimestamp: "2026-03-07T16:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-07T17:28:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-07T17:28:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-2, uid: 6558a64d-eb87-53d5-b1d0-8c8a06f8b309, creationTimestamp: "2026-03-07T21:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-07T22:03:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-07T22:03:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-3, uid: e092caa6-0cc1-5a4f-ab6e-15a97772f54c, creationTimestamp: "2026-03-08T02:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-08T02:52:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-08T02:52:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-4, uid: 36debca2-32e9-5ed8-8767-2a7956ef12df, creationTimestamp: "2026-03-08T07:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-08T08:09:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-08T08:09:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-5, uid: 9404562d-dc83-5e06-b26f-bc1a225bd647, creationTimestamp: "2026-03-08T12:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-08T13:54:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-08T13:54:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-6, uid: 3bf8db6b-c69c-59e8-a73a-81de6cc320cd, creationTimestamp: "2026-03-08T17:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-08T17:58:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-08T17:58:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-7, uid: 1c91c3c5-e7c0-5424-98bc-e24a431f1858, creationTimestamp: "2026-03-08T22:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-08T22:46:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-08T22:46:00Z"}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: west-8, uid: 0e1b5411-561b-5461-b1c8-93dec31136ff, creationTimestamp: "2026-03-09T03:00:00Z", labels: {region: west, cloud: Amazon}}
spec:
  hubAcceptsClient: true
status:
  conditions:
  - {type: ManagedClusterJoined, status: "True", reason: ManagedClusterJoined, lastTransitionTime: "2026-03-09T04:00:00Z"}
  - {type: ManagedClusterConditionAvailable, status: "True", reason: ManagedClusterAvailable, lastTransitionTime: "2026-03-09T04:00:00Z"}
