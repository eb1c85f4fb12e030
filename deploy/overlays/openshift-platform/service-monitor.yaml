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
      tlsConfig:
        serverName: fleetdrift.fleetdrift.svc
        caFile: /etc/prometheus/configmaps/serving-certs-ca-bundle/service-ca.crt
        certFile: /etc/prometheus/secrets/metrics-client-certs/tls.crt
        keyFile: /etc/prometheus/secrets/metrics-client-certs/tls.key
