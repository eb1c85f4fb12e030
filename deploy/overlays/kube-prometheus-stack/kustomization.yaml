# kube-prometheus-stack, with cert-manager for the serving certificate.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: fleetdrift
resources:
  - ../../base
  - ../../../alerts
  - ../../../dashboards
  - certificate.yaml
components:
  - ../../components/token-scraper
labels:
  - pairs:
      # The name of your Helm release. The stack silently ignores objects with any other.
      release: kube-prometheus-stack
# Point this at the image that you pushed.
images:
  - name: localhost/fleetdrift
    newName: localhost/fleetdrift
    newTag: dev
patches:
  - target: {kind: ConfigMap, name: fleetdrift-dashboard-.*}
    patch: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: any
        labels: {grafana_dashboard: "1"}
  - target: {kind: ServiceMonitor}
    patch: |
      - op: replace
        path: /spec/endpoints/0/tlsConfig/ca
        value: {secret: {name: fleetdrift-tls, key: ca.crt}}
