# Values of the chart, from which `make generate` writes manifests.yaml.
stack: openshift-platform
platform:
  # Installed overlays have a Role of this name, which `oc apply` would leave behind if it changed.
  discoveryRole: prometheus-k8s
