# Values of the chart, from which `make generate` writes manifests.yaml and the Policies.
# In the Policies, alerts get the name of their cluster, a single node
# gets one replica, and the hub's own cluster gets the values of hub.yaml.
stack: openshift
preset: managed
workloadPartitioning: true
acmAllowlist: true
alerts:
  compact: true
