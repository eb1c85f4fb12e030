# An install that cannot begin, because the installer cannot read its release image. It is invented.
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  creationTimestamp: '2026-03-10T07:00:00Z'
  generation: 1
  name: west-9
  namespace: west-9
  uid: 2c563342-5e8b-5b04-851d-9cb24c2f5baa
spec:
  baseDomain: example.com
  clusterInstallRef:
    group: extensions.hive.openshift.io
    kind: AgentClusterInstall
    name: west-9
    version: v1beta1
  clusterName: west-9
  installed: false
  platform:
    agentBareMetal:
      agentSelector: {}
  pullSecretRef:
    name: pull-secret
status:
  conditions:
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: Condition Initialized
    reason: Initialized
    status: Unknown
    type: ClusterInstallCompleted
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: Condition Initialized
    reason: Initialized
    status: Unknown
    type: ClusterInstallFailed
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: Condition Initialized
    reason: Initialized
    status: Unknown
    type: ClusterInstallStopped
---
apiVersion: extensions.hive.openshift.io/v1beta1
kind: AgentClusterInstall
metadata:
  creationTimestamp: '2026-03-10T07:00:00Z'
  generation: 1
  name: west-9
  namespace: west-9
  uid: d2921a7d-bf12-5b1c-82ab-7116b6371c9d
spec:
  clusterDeploymentRef:
    name: west-9
  imageSetRef:
    name: img-4-20
  networking: {}
  provisionRequirements:
    controlPlaneAgents: 1
status:
  conditions:
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: Cannot read the release image
    reason: BackendError
    status: 'False'
    type: SpecSynced
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: NotAvailable
    reason: NotAvailable
    status: Unknown
    type: Validated
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: NotAvailable
    reason: NotAvailable
    status: Unknown
    type: RequirementsMet
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: NotAvailable
    reason: NotAvailable
    status: Unknown
    type: Completed
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: NotAvailable
    reason: NotAvailable
    status: Unknown
    type: Failed
  - lastProbeTime: '2026-03-10T07:00:00Z'
    lastTransitionTime: '2026-03-10T07:00:00Z'
    message: NotAvailable
    reason: NotAvailable
    status: Unknown
    type: Stopped
  debugInfo:
    eventsURL: ''
    logsURL: ''
    state: ''
---
apiVersion: agent-install.openshift.io/v1beta1
kind: InfraEnv
metadata:
  creationTimestamp: '2026-03-10T07:00:00Z'
  generation: 1
  name: west-9
  namespace: west-9
  uid: 9d3abc36-6100-5b74-ae47-30e4f2cf0c24
spec:
  clusterRef:
    name: west-9
    namespace: west-9
  pullSecretRef:
    name: pull-secret
status:
  conditions:
  - lastTransitionTime: '2026-03-10T07:00:00Z'
    message: The cluster is not registered
    reason: ImageCreationError
    status: 'False'
    type: ImageCreated
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  creationTimestamp: '2026-03-10T07:00:00Z'
  generation: 1
  labels:
    infraenvs.agent-install.openshift.io: west-9
  name: west-9-0
  namespace: west-9
  uid: f53f906e-8803-5abe-bfb0-fc6eada68ece
spec:
  bmc:
    address: redfish-virtualmedia://192.0.2.120/redfish/v1/Systems/1
    credentialsName: west-9-0-bmc
  bootMACAddress: 00:00:5e:00:53:5b
  online: true
status:
  errorCount: 0
  errorMessage: ''
  operationalStatus: OK
  poweredOn: false
  provisioning:
    ID: 2d3eea88-e0f0-521f-b4c3-790aaa916fe2
    state: registering
  provisioningFailCount: 0
---
# A spare host, which belongs to no cluster yet.
apiVersion: agent-install.openshift.io/v1beta1
kind: Agent
metadata: {name: 6f1c52de-3a70-4b6e-9d55-0c8f4e2a7b13, namespace: spares, uid: 0b7e9a44-52c1-4f0d-8a36-d1e5c7f39b28, creationTimestamp: "2026-03-09T10:00:00Z"}
spec: {approved: true}
status:
  conditions:
  - {type: Connected, status: "True", reason: AgentIsConnected, lastTransitionTime: "2026-03-09T10:00:00Z"}
  - {type: Bound, status: "False", reason: Unbound, lastTransitionTime: "2026-03-09T10:00:00Z"}
