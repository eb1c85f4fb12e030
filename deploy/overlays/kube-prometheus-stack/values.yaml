# Values of the chart, from which `make generate` writes manifests.yaml.
stack: kube-prometheus-stack
