apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
generatorOptions:
  disableNameSuffixHash: true
configMapGenerator:
  - {name: fleetdrift-dashboard-overview, files: [fleetdrift-overview.json]}
  - {name: fleetdrift-dashboard-slo, files: [fleetdrift-slo.json]}
  - {name: fleetdrift-dashboard-delivery, files: [fleetdrift-delivery.json]}
  - {name: fleetdrift-dashboard-placement, files: [fleetdrift-placement.json]}
  - {name: fleetdrift-dashboard-machines, files: [fleetdrift-machines.json]}
  - {name: fleetdrift-dashboard-health, files: [fleetdrift-health.json]}
