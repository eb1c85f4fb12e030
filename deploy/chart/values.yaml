# What scrapes the exporter:
#   openshift              OpenShift's user-workload monitoring, which has to be turned on.
#   openshift-platform     OpenShift's platform monitoring. Red Hat supports it for certified components only.
#   kube-prometheus-stack  That chart's Prometheus, with cert-manager for the serving certificate.
stack: openshift

# What to read. The preset hub reads every kind. The preset managed is for a cluster that is not
# an ACM hub: it leaves out the hub's collectors and kinds, with their rights and alerts.
preset: hub

image:
  # No image is published. Push one with `make image IMAGE=...`, and name it here.
  repository: localhost/fleetdrift
  # By default, the version of the chart's release. Put a tag of digits in quotes, or give it with --set-string.
  tag: ""
  # A digest, such as sha256:..., pins the image whatever the tag.
  digest: ""
  pullPolicy: ""
# For example: [{name: registry-login}]
imagePullSecrets: []

# All replicas are active, and the rules take each finding from any of them. One is enough on a single node.
replicas: 2

# By default the pod requests 10m of CPU, and 256Mi of memory on a hub or 64Mi on a managed cluster.
# It has no limit, since an outage needs more memory and must not kill the exporter that reports it.
# What you set here is merged over those defaults.
resources: {}

# Where the pods run. By default they prefer different nodes.
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
topologySpreadConstraints:
  - topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        app.kubernetes.io/name: fleetdrift
priorityClassName: ""
# Runs the pods on the CPUs that OpenShift reserves for management. The namespace
# needs the annotation workload.openshift.io/allowed=management, or they may be refused.
workloadPartitioning: false

# Turns a collector on or off, whatever the preset. Its rights and alerts follow. For example:
#   metal3: false
collectors: {}
# Kinds that the progress collector is not to read, such as Policy.
skipKinds: []
# Lets the exporter read ManifestWorks, which hold credentials.
manifestWorks: false
# More flags of `fleetdrift serve`, such as --progress.limit=ManagedCluster/Offline=2h.
extraArgs: []

# Your own checks, with their rights and alerts. This command writes all three:
#   fleetdrift generate values --checks DIRECTORY > checks-values.yaml
checks: {}

alerts:
  # Turn this off if you load rules from `fleetdrift generate rules` instead.
  enabled: true
  # The age at which a finding alerts, by ALERT or ALERT/Reason. For example:
  #   FleetDriftProvisioningRequestStalled: 2h
  thresholds: {}
  # The severity of an alert, by name: info, warning or critical.
  severities: {}
  # Alerts to leave out, by name.
  disabled: []
  # Labels to add to every alert, such as `team: fleet`.
  labels: {}
  # The name of this cluster, for alerts that are forwarded elsewhere. It
  # becomes their label cluster, and begins their descriptions.
  cluster: ""
  # Where a browser reaches the exporter. If it is set, runbook_url leads to the exporter's own runbooks.
  exporterURL: ""
  # Makes the rules smaller, for a Policy that is copied for every cluster. Descriptions then name a reason without
  # explaining it, an alert fires for 20 minutes after its finding was last seen, and there are no burn-rate alerts.
  compact: false

# Who may open the page, such as [on-call]. These groups may also port-forward
# to every pod of the namespace, unless there is a Route.
onCall:
  groups: []

# An OpenShift Route to the page. Callers still need a token and the right to read findings.
route:
  enabled: false
  # By default OpenShift chooses one.
  host: ""

# Lets ACM's classic metrics collector send the exporter's metrics to the hub.
acmAllowlist: false

# Settings for the stack openshift-platform.
platform:
  # The name of the Role that lets Prometheus find the pods.
  discoveryRole: fleetdrift-discovery

# Settings for the stack kube-prometheus-stack.
kubePrometheusStack:
  # The name of its Helm release. It silently ignores monitors and rules that are labelled with any other.
  release: kube-prometheus-stack
  # Without cert-manager, create the Secret fleetdrift-tls yourself, with tls.crt,
  # tls.key and ca.crt for the name fleetdrift.NAMESPACE.svc.
  certManager: true
  dashboards: true
