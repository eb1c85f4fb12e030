# kube-prometheus-stack, with cert-manager for the serving certificate.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../namespace
  - manifests.yaml
labels:
  - pairs:
      # The name of your Helm release. The stack silently ignores objects with any other.
      release: kube-prometheus-stack
# Point this at the image that you pushed.
images:
  - name: localhost/fleetdrift
    newName: localhost/fleetdrift
    newTag: dev
