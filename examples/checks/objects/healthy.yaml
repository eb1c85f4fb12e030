# Invented objects, on which none of the example checks has a finding.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: linden, namespace: fleet}
status:
  phase: Provisioned
  conditions:
    - {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "2026-05-04T09:00:00Z"}
    - {type: Available, status: "True", reason: Available, lastTransitionTime: "2026-05-04T09:20:00Z"}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: just-created, namespace: fleet}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: larch, namespace: larch}
spec: {installed: true, powerState: Hibernating}
status: {powerState: Hibernating}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: aspen, namespace: aspen}
spec: {installed: true}
status: {powerState: Running}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: installing, namespace: installing}
spec: {installed: false}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata: {name: spare, namespace: openshift-machine-api}
spec: {online: false}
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
  annotations: {metal3.io/BareMetalHost: openshift-machine-api/rack1-u12}
