apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: fleetdrift
  namespace: fleetdrift
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: fleetdrift
  endpoints:
    - port: https
      scheme: https
      interval: 30s
      authorization:
        credentials: {name: fleetdrift-scraper, key: token}
      tlsConfig:
        serverName: fleetdrift.fleetdrift.svc
        ca:
          configMap: {name: openshift-service-ca.crt, key: service-ca.crt}
