# Read again at every TLS handshake, and so is the certificate.
apiVersion: v1
kind: ConfigMap
metadata:
  name: fleetdrift-web
data:
  web.yaml: |
    tls_server_config:
      cert_file: /etc/fleetdrift/tls/tls.crt
      key_file: /etc/fleetdrift/tls/tls.key
    http_server_config:
      http2: false
