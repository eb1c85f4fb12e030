# The overlays own their namespace. The chart, which may share one, creates none.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: fleetdrift
resources:
  - namespace.yaml
