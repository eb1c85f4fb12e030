# OpenShift's user-workload monitoring, which has to be turned on.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../namespace
  - manifests.yaml
# Point this at the image that you pushed.
images:
  - name: localhost/fleetdrift
    newName: localhost/fleetdrift
    newTag: dev
