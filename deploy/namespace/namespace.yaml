apiVersion: v1
kind: Namespace
metadata:
  name: fleetdrift
  labels:
    app.kubernetes.io/name: fleetdrift
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
