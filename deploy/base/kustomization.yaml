apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: fleetdrift
labels:
  - pairs:
      app.kubernetes.io/name: fleetdrift
resources:
  - namespace.yaml
  - reader.yaml
  - access.yaml
  - web-config.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
  - network-policy.yaml
