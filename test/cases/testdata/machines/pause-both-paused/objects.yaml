apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=amd64
    machine.openshift.io/GPU: '0'
    machine.openshift.io/memoryMb: '16384'
    machine.openshift.io/vCPU: '4'
  creationTimestamp: '2026-03-04T06:00:00Z'
  finalizers:
  - sync.machine.openshift.io/finalizer
  generation: 3
  labels:
    machine.openshift.io/cluster-api-cluster: heron-7xk2p
  name: heron-7xk2p-worker-eu-west-1a
  namespace: openshift-machine-api
  resourceVersion: '700265'
  uid: 7751f9f8-003f-4892-a01c-f925bccda7e7
spec:
  authoritativeAPI: ClusterAPI
  deletePolicy: Random
  replicas: 1
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: heron-7xk2p
      machine.openshift.io/cluster-api-machineset: heron-7xk2p-worker-eu-west-1a
  template:
    metadata:
      labels:
        machine.openshift.io/cluster-api-cluster: heron-7xk2p
        machine.openshift.io/cluster-api-machine-role: worker
        machine.openshift.io/cluster-api-machine-type: worker
        machine.openshift.io/cluster-api-machineset: heron-7xk2p-worker-eu-west-1a
    spec:
      authoritativeAPI: ClusterAPI
      lifecycleHooks: {}
      metadata:
        labels:
          machine.openshift.io/cluster-api-cluster: heron-7xk2p
          machine.openshift.io/cluster-api-machineset: heron-7xk2p-worker-eu-west-1a
          node-role.kubernetes.io/worker: ''
      providerSpec:
        value:
          ami:
            id: ami-0c26b3924977e0abf
          apiVersion: machine.openshift.io/v1beta1
          blockDevices:
          - ebs:
              encrypted: true
              kmsKey:
                id: ''
              volumeSize: 120
              volumeType: gp3
          capacityReservationId: ''
          credentialsSecret:
            name: aws-cloud-credentials
          deviceIndex: 0
          iamInstanceProfile:
            id: heron-7xk2p-worker-profile
          instanceType: m5.xlarge
          kind: AWSMachineProviderConfig
          metadata: {}
          metadataServiceOptions:
            authentication: Optional
          placement:
            availabilityZone: eu-west-1a
            region: eu-west-1
          securityGroups:
          - filters:
            - name: tag:Name
              values:
              - heron-7xk2p-node
          - filters:
            - name: tag:Name
              values:
              - heron-7xk2p-lb
          subnet:
            filters:
            - name: tag:Name
              values:
              - heron-7xk2p-subnet-private-eu-west-1a
          tags:
          - name: kubernetes.io/cluster/heron-7xk2p
            value: owned
          userDataSecret:
            name: worker-user-data
status:
  authoritativeAPI: ClusterAPI
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: The AuthoritativeAPI status is set to 'ClusterAPI'
    reason: AuthoritativeAPINotMachineAPI
    status: 'True'
    type: Paused
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: Successfully synchronized CAPI MachineSet to MAPI
    reason: ResourceSynchronized
    severity: ''
    status: 'True'
    type: Synchronized
  fullyLabeledReplicas: 1
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  synchronizedGeneration: 2
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations:
    capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=amd64
    cluster.x-k8s.io/paused: ''
    machine.openshift.io/GPU: '0'
    machine.openshift.io/memoryMb: '16384'
    machine.openshift.io/vCPU: '4'
  creationTimestamp: '2026-03-04T06:01:00Z'
  finalizers:
  - cluster.x-k8s.io/machineset
  - sync.machine.openshift.io/finalizer
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: heron-7xk2p
    machine.openshift.io/cluster-api-cluster: heron-7xk2p
  name: heron-7xk2p-worker-eu-west-1a
  namespace: openshift-cluster-api
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: false
    kind: Cluster
    name: heron-7xk2p
    uid: 5216052c-ff0a-4158-bf0a-7e9724396bc2
  resourceVersion: '552276'
  uid: dd066daa-9de8-4023-8114-238d6d2bc8ab
spec:
  clusterName: heron-7xk2p
  deletion:
    order: Random
  replicas: 1
  selector:
    matchLabels:
      machine.openshift.io/cluster-api-cluster: heron-7xk2p
      machine.openshift.io/cluster-api-machineset: heron-7xk2p-worker-eu-west-1a
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: heron-7xk2p
        machine.openshift.io/cluster-api-cluster: heron-7xk2p
        machine.openshift.io/cluster-api-machineset: heron-7xk2p-worker-eu-west-1a
        node-role.kubernetes.io/worker: ''
    spec:
      bootstrap:
        dataSecretName: worker-user-data
      clusterName: heron-7xk2p
      deletion:
        nodeDeletionTimeoutSeconds: 10
      failureDomain: eu-west-1a
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AWSMachineTemplate
        name: heron-7xk2p-worker-eu-west-1a-m5
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: ''
    reason: NotDeleting
    status: 'False'
    type: Deleting
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: ''
    reason: Ready
    status: 'True'
    type: MachinesReady
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: ''
    reason: UpToDate
    status: 'True'
    type: MachinesUpToDate
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: ''
    reason: NotScalingDown
    status: 'False'
    type: ScalingDown
  - lastTransitionTime: '2026-03-04T06:01:00Z'
    message: ''
    reason: NotScalingUp
    status: 'False'
    type: ScalingUp
  - lastTransitionTime: '2026-03-10T11:00:00Z'
    message: ''
    observedGeneration: 1
    reason: Paused
    status: 'True'
    type: Paused
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: '2026-03-04T06:01:00Z'
        status: 'True'
        type: MachinesCreated
      - lastTransitionTime: '2026-03-04T06:01:00Z'
        status: 'True'
        type: MachinesReady
      - lastTransitionTime: '2026-03-04T06:01:00Z'
        status: 'True'
        type: Ready
      - lastTransitionTime: '2026-03-04T06:01:00Z'
        status: 'True'
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  selector: machine.openshift.io/cluster-api-cluster=heron-7xk2p,machine.openshift.io/cluster-api-machineset=heron-7xk2p-worker-eu-west-1a
  upToDateReplicas: 0
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  creationTimestamp: '2026-03-10T11:13:00Z'
  generation: 1
  name: heron-7xk2p-worker-eu-west-1a-m5
  namespace: openshift-cluster-api
  resourceVersion: '97671'
  uid: 0eb78868-6d05-4460-b679-5836f557e1a6
spec:
  template:
    metadata: {}
    spec:
      additionalSecurityGroups:
      - filters:
        - name: tag:Name
          values:
          - heron-7xk2p-node
      - filters:
        - name: tag:Name
          values:
          - heron-7xk2p-lb
      additionalTags:
        kubernetes.io/cluster/heron-7xk2p: owned
      ami:
        id: ami-0c26b3924977e0abf
      cloudInit: {}
      hostAffinity: default
      iamInstanceProfile: heron-7xk2p-worker-profile
      ignition:
        storageType: UnencryptedUserData
      instanceMetadataOptions:
        httpEndpoint: enabled
        httpProtocolIpv6: disabled
        httpPutResponseHopLimit: 1
        httpTokens: optional
        instanceMetadataTags: disabled
      instanceType: m5.xlarge
      rootVolume:
        encrypted: true
        size: 120
        type: gp3
      subnet:
        filters:
        - name: tag:Name
          values:
          - heron-7xk2p-subnet-private-eu-west-1a
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachineTemplate
metadata:
  creationTimestamp: '2026-03-04T06:01:00Z'
  generation: 1
  labels:
    machine.openshift.io/cluster-api-machineset: heron-7xk2p-worker-eu-west-1a
  name: heron-7xk2p-worker-eu-west-1a-bc570b17
  namespace: openshift-cluster-api
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: false
    kind: Cluster
    name: heron-7xk2p
    uid: 5216052c-ff0a-4158-bf0a-7e9724396bc2
  resourceVersion: '517040'
  uid: 9a54d7db-beb9-49e6-b881-276a69c057d2
spec:
  template:
    metadata: {}
    spec:
      additionalSecurityGroups:
      - filters:
        - name: tag:Name
          values:
          - heron-7xk2p-node
      - filters:
        - name: tag:Name
          values:
          - heron-7xk2p-lb
      additionalTags:
        kubernetes.io/cluster/heron-7xk2p: owned
      ami:
        id: ami-0c26b3924977e0abf
      cloudInit: {}
      hostAffinity: default
      iamInstanceProfile: heron-7xk2p-worker-profile
      ignition:
        storageType: UnencryptedUserData
      instanceMetadataOptions:
        httpEndpoint: enabled
        httpProtocolIpv6: disabled
        httpPutResponseHopLimit: 1
        httpTokens: optional
        instanceMetadataTags: disabled
      instanceType: m6i.xlarge
      rootVolume:
        encrypted: true
        size: 120
        type: gp3
      subnet:
        filters:
        - name: tag:Name
          values:
          - heron-7xk2p-subnet-private-eu-west-1a
