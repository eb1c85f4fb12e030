# Settings of the alerting rules. Run `make generate` after a change.
# A key that is left out has the value shown here.

# The age at which a finding alerts, by ALERT or ALERT/Reason. For the alerts
# on fleetdrift itself, how long the fault has to last. docs/reference.md lists
# the defaults. For example:
#   FleetDriftProvisioningRequestStalled: 2h
#   FleetDriftMetal3ProvisioningUnreconciled/Paused: 1d
thresholds: {}

# Alerts to leave out, by name.
disabled: []

# Labels to add to every alert, such as `team: fleet`.
labels: {}

# An alert's runbook_url is this, then /ALERT.md.
runbookBaseURL: https://github.com/fleetdrift/fleetdrift/blob/main/alerts/runbooks

# Where the exporter runs. An absent exporter has no series to take it from.
namespace: fleetdrift

# How long a finding may go unscraped before its alert resolves.
lookback: 5m
# How long an alert is pending. It must exceed lookback, or a finding that is
# seen in one scrape would fire.
for: 6m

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
