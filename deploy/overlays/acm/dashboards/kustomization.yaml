apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: open-cluster-management-observability
resources:
  - ../../../../dashboards
labels:
  - pairs:
      grafana-custom-dashboard: "true"
commonAnnotations:
  observability.open-cluster-management.io/dashboard-folder: fleetdrift
