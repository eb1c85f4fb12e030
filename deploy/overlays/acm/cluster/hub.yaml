# Values for the hub's own cluster. They apply on top of values.yaml, and may change a setting but not add one.
# If values.yaml sets a memory limit, set a larger one here.
preset: hub
resources:
  requests:
    memory: 256Mi
alerts:
  compact: false
