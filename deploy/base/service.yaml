apiVersion: v1
kind: Service
metadata:
  name: fleetdrift
  annotations:
    # OpenShift issues and renews the certificate. Other platforms ignore this.
    service.beta.openshift.io/serving-cert-secret-name: fleetdrift-tls
spec:
  selector:
    app.kubernetes.io/name: fleetdrift
  ports:
    - name: https
      port: 9874
      targetPort: https
