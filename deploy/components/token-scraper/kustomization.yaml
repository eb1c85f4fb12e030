# A ServiceMonitor that names no file, which user-workload monitoring would reject.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - scraper.yaml
  - service-monitor.yaml
