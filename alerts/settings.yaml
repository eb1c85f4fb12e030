# Settings of the alerting rules. Run `make generate` after a change.
# A key that is left out has the value shown here.

# The age at which a finding alerts, by ALERT or ALERT/Reason. For the alerts
# on fleetdrift itself, how long the fault has to last. docs/reference.md lists
# the defaults. For example:
#   FleetDriftProvisioningRequestStalled: 2h
#   FleetDriftMetal3ProvisioningUnreconciled/Paused: 1d
thresholds: {}

# The severity of an alert, by name: info, warning or critical. For example:
#   FleetDriftProvisioningRequestFailed: critical
severities: {}

# Alerts to leave out, by name.
disabled: []

# Labels to add to every alert, such as `team: fleet`.
labels: {}

# Labels of the PrometheusRule object. kube-prometheus-stack loads it only if
# release is the name of its Helm release. An empty value leaves a label out.
ruleLabels:
  release: kube-prometheus-stack

# Where a browser reaches the exporter. If it is set, an alert's runbook_url is
# the exporter's own page. If not, the alert names the command that prints it.
exporterURL: ""
# Where you keep copies of the runbooks. If it is set, runbook_url is this, then /ALERT.md.
runbookBaseURL: ""

# Where the exporter runs. An absent exporter has no series to take it from.
namespace: fleetdrift

# How long a finding may go unscraped and still count. It must exceed the scrape interval.
lookback: 2m30s
# How long an alert is pending. A finding has to be seen for this long, less
# the lookback, so it must exceed the lookback.
for: 8m
# How long an alert goes on firing after its finding has gone. 0s leaves the
# field out, for a Prometheus older than 2.42.
keepFiringFor: 5m

# The share of a hub's clusters that makes an outage if they go offline within
# two hours. It takes at least five clusters.
outageShare: 0.05

# The exporter counts the installs, so it has to know window and within. One that is built
# from this file does. Give any other --installs.slo.window and --installs.slo.within.
slo:
  window: 30d
  consistency:
    target: 0.99
    # A check with fewer subjects gets no burn-rate alert.
    minObjects: 100
  provisioning:
    target: 0.95
    # An install that takes longer is a miss.
    within: 90m
