apiVersion: v2
name: fleetdrift
description: Finds what is stuck or contradictory in an OpenShift or ACM fleet.
type: application
# `make dist` sets both from the version of the release.
version: 0.0.0
appVersion: dev
kubeVersion: ">=1.27.0-0"
