# A metal3 Provisioning whose DHCP range was widened over its own address. The object is invented.
apiVersion: metal3.io/v1alpha1
kind: Provisioning
metadata:
  creationTimestamp: "2025-03-04T08:15:20Z"
  finalizers:
  - provisioning.metal3.io
  generation: 3
  managedFields:
  - apiVersion: metal3.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:provisioningIP: {}
        f:provisioningInterface: {}
        f:provisioningNetwork: {}
        f:provisioningNetworkCIDR: {}
    manager: cluster-bootstrap
    operation: Update
    time: "2025-03-04T08:15:20Z"
  - apiVersion: metal3.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"provisioning.metal3.io": {}
      f:spec:
        f:preProvisioningOSDownloadURLs: {}
    manager: cluster-baremetal-operator
    operation: Update
    time: "2025-03-04T08:41:07Z"
  - apiVersion: metal3.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:generations: {}
        f:observedGeneration: {}
        f:readyReplicas: {}
    manager: cluster-baremetal-operator
    operation: Update
    subresource: status
    time: "2025-03-04T08:41:07Z"
  - apiVersion: metal3.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:provisioningDHCPRange: {}
    manager: kubectl-edit
    operation: Update
    time: "2025-09-26T21:10:00Z"
  name: provisioning-configuration
  resourceVersion: "4336"
  uid: a433178f-4c94-4230-b081-f03ec5f69d9c
spec:
  preProvisioningOSDownloadURLs: {}
  provisioningDHCPRange: 198.51.100.2,198.51.100.200
  provisioningIP: 198.51.100.3
  provisioningInterface: eno2
  provisioningNetwork: Managed
  provisioningNetworkCIDR: 198.51.100.0/24
status:
  generations:
  - group: apps
    hash: ""
    lastGeneration: 1
    name: metal3
    namespace: openshift-machine-api
    resource: deployments
  - group: apps
    hash: ""
    lastGeneration: 1
    name: metal3-baremetal-operator
    namespace: openshift-machine-api
    resource: deployments
  - group: apps
    hash: ""
    lastGeneration: 1
    name: metal3-image-customization
    namespace: openshift-machine-api
    resource: deployments
  observedGeneration: 2
  readyReplicas: 0
