# OCPBUGS-62300: a render failure hides a running install, and the phase shows no failure. Modelled
# on the report; what it omits is invented.
apiVersion: clcm.openshift.io/v1alpha1
kind: ProvisioningRequest
metadata:
  creationTimestamp: "2025-09-27T00:20:10Z"
  finalizers:
  - provisioningrequest.clcm.openshift.io/finalizer
  generation: 1
  name: cb424104-6679-4a5d-b92c-37333708dd4a
  resourceVersion: "10782897"
  uid: 679667e1-8e01-4d93-b39e-865494eb97be
spec:
  description: Edge cluster alder
  name: alder
  templateName: edge-small
  templateParameters:
    clusterInstanceParameters:
      clusterName: alder
      nodes:
      - hostName: master-0.alder.example.com
    nodeClusterName: alder
    oCloudSiteId: site-north
    policyTemplateParameters: {}
  templateVersion: v4-20-1
status:
  conditions:
  - lastTransitionTime: "2025-09-27T00:20:11Z"
    message: The provisioning request validation succeeded
    reason: Completed
    status: "True"
    type: ProvisioningRequestValidated
  - lastTransitionTime: "2025-09-27T00:45:54Z"
    message: 'Failed to render and validate ClusterInstance: failed to validate the rendered ClusterInstance
      with dry-run: failed to apply ClusterInstance: admission webhook "clusterinstances.siteconfig.open-cluster-management.io"
      denied the request: spec update not allowed during provisioning or cluster reinstalls'
    reason: Failed
    status: "False"
    type: ClusterInstanceRendered
  - lastTransitionTime: "2025-09-27T00:20:11Z"
    message: Cluster resources applied
    reason: Completed
    status: "True"
    type: ClusterResourcesCreated
  - lastTransitionTime: "2025-09-27T00:20:11Z"
    message: Rendered Hardware template successfully
    reason: Completed
    status: "True"
    type: HardwareTemplateRendered
  - lastTransitionTime: "2025-09-27T00:45:46Z"
    message: Created
    reason: Completed
    status: "True"
    type: HardwareProvisioned
  - lastTransitionTime: "2025-09-27T00:45:46Z"
    message: Node configuration has been applied to the rendered ClusterInstance
    reason: Completed
    status: "True"
    type: HardwareNodeConfigApplied
  - lastTransitionTime: "2025-09-27T00:45:47Z"
    message: Applied and processed ClusterInstance (alder) successfully
    reason: Completed
    status: "True"
    type: ClusterInstanceProcessed
  - lastTransitionTime: "2025-09-27T00:45:47Z"
    message: Waiting for provisioning to start
    reason: Unknown
    status: Unknown
    type: ClusterProvisioned
  - lastTransitionTime: "2025-09-27T00:45:47Z"
    message: No configuration present
    reason: Missing
    status: "True"
    type: ConfigurationApplied
  extensions:
    clusterDetails:
      clusterProvisionStartedAt: "2025-09-27T00:45:47Z"
      name: alder
      ztpStatus: ZTP Not Done
  observedGeneration: 1
  provisioningStatus:
    provisioningDetails: Cluster installation is in progress
    provisioningPhase: progressing
    updateTime: "2025-09-27T00:45:47Z"
---
apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  creationTimestamp: "2025-09-27T00:45:46Z"
  finalizers:
  - clusterinstance.siteconfig.open-cluster-management.io/finalizer
  generation: 1
  labels:
    provisioningrequest.clcm.openshift.io/name: cb424104-6679-4a5d-b92c-37333708dd4a
  name: alder
  namespace: alder
  ownerReferences:
  - apiVersion: clcm.openshift.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: ProvisioningRequest
    name: cb424104-6679-4a5d-b92c-37333708dd4a
    uid: 679667e1-8e01-4d93-b39e-865494eb97be
  resourceVersion: "4113523"
  uid: 3ec473f6-5c9a-4fb8-a2ea-a19f7304983e
spec:
  baseDomain: example.com
  clusterImageSetNameRef: img-edge-small
  clusterName: alder
  cpuArchitecture: x86_64
  cpuPartitioningMode: None
  holdInstallation: false
  networkType: OVNKubernetes
  nodes:
  - automatedCleaningMode: disabled
    bmcAddress: redfish-virtualmedia://192.0.2.10/redfish/v1/Systems/1
    bmcCredentialsName:
      name: master-0-bmc-secret
    bootMACAddress: 00:00:5E:00:53:10
    bootMode: UEFI
    hostName: master-0.alder.example.com
    ironicInspect: ""
    role: master
    templateRefs:
    - name: ai-node-templates-v1
      namespace: open-cluster-management
  pullSecretRef:
    name: pull-secret
  templateRefs:
  - name: ai-cluster-templates-v1
    namespace: open-cluster-management
status:
  clusterDeploymentRef:
    name: alder
  conditions:
  - lastTransitionTime: "2025-09-27T00:45:46Z"
    message: Validation succeeded
    reason: Completed
    status: "True"
    type: ClusterInstanceValidated
  - lastTransitionTime: "2025-09-27T00:45:46Z"
    message: Rendered templates successfully
    reason: Completed
    status: "True"
    type: RenderedTemplates
  - lastTransitionTime: "2025-09-27T00:45:46Z"
    message: Rendered templates validation succeeded
    reason: Completed
    status: "True"
    type: RenderedTemplatesValidated
  - lastTransitionTime: "2025-09-27T00:45:46Z"
    message: Applied site config manifests
    reason: Completed
    status: "True"
    type: RenderedTemplatesApplied
  - lastTransitionTime: "2025-09-27T00:45:53Z"
    message: Provisioning cluster
    reason: InProgress
    status: "False"
    type: Provisioned
  observedGeneration: 1
