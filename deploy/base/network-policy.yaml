# Only Prometheus may connect; probes and port-forward do not pass through a policy.
# Egress is left open, as the API server has no address that holds on every cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: fleetdrift
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: fleetdrift
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {}
          podSelector:
            matchLabels:
              app.kubernetes.io/name: prometheus
      ports:
        - port: 9874
          protocol: TCP
