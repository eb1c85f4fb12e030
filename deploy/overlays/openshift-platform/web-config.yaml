# The exporter verifies client certificates itself, so that the probes need none.
apiVersion: v1
kind: ConfigMap
metadata:
  name: fleetdrift-web
  namespace: fleetdrift
data:
  web.yaml: |
    tls_server_config:
      cert_file: /etc/fleetdrift/tls/tls.crt
      key_file: /etc/fleetdrift/tls/tls.key
      client_auth_type: RequestClientCert
    http_server_config:
      http2: false
