# Invented objects, on which each of the example checks has findings.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: linden, namespace: fleet}
status:
  phase: Provisioned
  conditions:
    - {type: InfrastructureReady, status: "False", reason: NotReady, lastTransitionTime: "2026-05-04T09:00:00Z"}
    - {type: Available, status: "False", reason: NotAvailable, message: "* InfrastructureReady: load balancer not found", lastTransitionTime: "2026-05-04T09:00:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: larch, namespace: larch}
spec: {installed: true, powerState: Hibernating}
status: {powerState: FailedToStop}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: aspen, namespace: aspen}
spec: {installed: true}
status: {powerState: WaitingForNodes}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata: {name: rack1-u10, namespace: openshift-machine-api}
spec:
  consumerRef: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, name: worker-gone, namespace: openshift-machine-api}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata: {name: rack1-u12, namespace: openshift-machine-api}
spec:
  consumerRef: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, name: worker-a, namespace: openshift-machine-api}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: worker-a
  namespace: openshift-machine-api
  annotations: {metal3.io/BareMetalHost: openshift-machine-api/rack2-u03}
