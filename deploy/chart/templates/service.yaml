{{- $prometheusNamespace := get (dict "openshift" "openshift-user-workload-monitoring" "openshift-platform" "openshift-monitoring") .Values.stack -}}
apiVersion: v1
kind: Service
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
  {{- if $prometheusNamespace }}
  annotations:
    # OpenShift issues and renews the certificate.
    service.beta.openshift.io/serving-cert-secret-name: fleetdrift-tls
  {{- end }}
spec:
  selector: {{- include "fleetdrift.selector" . | nindent 4 }}
  ports:
    - name: https
      port: 9874
      targetPort: https
---
# Probes and port-forward do not pass through a policy. Egress is
# left open, as the API server has no address that holds on every cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "fleetdrift.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: prometheus
          namespaceSelector:
            {{- with $prometheusNamespace }}
            matchLabels:
              kubernetes.io/metadata.name: {{ . }}
            {{- else }} {}
            {{- end }}
        {{- if .Values.route.enabled }}
        # The second label is for a router on the host network.
        {{- range list "ingress" "host-network" }}
        - namespaceSelector:
            matchLabels:
              policy-group.network.openshift.io/{{ . }}: ""
        {{- end }}
        {{- end }}
      ports:
        - port: 9874
          protocol: TCP
