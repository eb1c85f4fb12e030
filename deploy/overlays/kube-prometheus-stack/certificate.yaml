# Prometheus trusts exactly this certificate, from the same Secret.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: fleetdrift
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: fleetdrift
spec:
  secretName: fleetdrift-tls
  commonName: fleetdrift.fleetdrift.svc
  dnsNames: [fleetdrift.fleetdrift.svc]
  issuerRef: {name: fleetdrift}
