# Apply this on the hub. It rolls cluster/ out to every OpenShift cluster; ../acm-canary starts with a few.
# What must be merged into objects that you may own is in merge/.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - placement.yaml
  - policy.yaml
  - hub-policy.yaml
  - monitoring-policy.yaml
  - dashboards
# Point this at an image that every managed cluster can pull.
images:
  - name: localhost/fleetdrift
    newName: localhost/fleetdrift
    newTag: dev
