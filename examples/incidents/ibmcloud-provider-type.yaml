# An IBM Cloud cluster whose platform status has no providerType. The objects are invented.
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata:
  creationTimestamp: "2025-03-04T08:15:20Z"
  generation: 1
  name: cluster
  resourceVersion: "637"
  uid: e00dcbd6-facc-4d2d-9da1-eee11a20fe71
spec:
  cloudConfig:
    key: config
    name: cloud-provider-config
  platformSpec:
    type: IBMCloud
status:
  apiServerInternalURI: https://api-int.alder.example.com:6443
  apiServerURL: https://api.alder.example.com:6443
  controlPlaneTopology: HighlyAvailable
  cpuPartitioning: None
  etcdDiscoveryDomain: ""
  infrastructureName: alder-7xk2p
  infrastructureTopology: HighlyAvailable
  platform: IBMCloud
  platformStatus:
    ibmcloud:
      cisInstanceCRN: 'crn:v1:bluemix:public:internet-svcs:global:a/00000000000000000000000000000000:11111111-2222-4333-8444-555555555555::'
      location: eu-de
      resourceGroupName: alder-7xk2p
    type: IBMCloud
