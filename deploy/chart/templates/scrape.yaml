apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  selector:
    matchLabels: {{- include "fleetdrift.selector" . | nindent 6 }}
  endpoints:
    - port: https
      scheme: https
      interval: 30s
      tlsConfig:
        serverName: {{ include "fleetdrift.serverName" . }}
      {{- if eq .Values.stack "openshift-platform" }}
        caFile: /etc/prometheus/configmaps/serving-certs-ca-bundle/service-ca.crt
        certFile: /etc/prometheus/secrets/metrics-client-certs/tls.crt
        keyFile: /etc/prometheus/secrets/metrics-client-certs/tls.key
      {{- else }}
        # User-workload monitoring rejects a ServiceMonitor that names a file.
        ca:
          {{- if eq .Values.stack "openshift" }}
          configMap: {name: openshift-service-ca.crt, key: service-ca.crt}
          {{- else }}
          secret: {name: fleetdrift-tls, key: ca.crt}
          {{- end }}
      authorization:
        credentials: {name: fleetdrift-scraper, key: token}
      {{- end }}
---
# For scrapers. A right to /metrics would also open the API server's own metrics.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {{- include "fleetdrift.clusterMetadata" (list . "-metrics-reader") | nindent 2 }}
rules:
  - nonResourceURLs: [/fleetdrift/metrics]
    verbs: [get]
{{- if ne .Values.stack "openshift-platform" }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift-scraper") | nindent 2 }}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift-scraper") | nindent 2 }}
  annotations:
    kubernetes.io/service-account.name: fleetdrift-scraper
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {{- include "fleetdrift.clusterMetadata" (list . "-scraper") | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "fleetdrift.prefix" . }}-metrics-reader
subjects:
  - kind: ServiceAccount
    name: fleetdrift-scraper
    namespace: {{ .Release.Namespace | quote }}
{{- end }}
{{- if .Values.acmAllowlist }}
---
# ACM's classic collector merges this with the hub's allowlist, for this namespace alone.
apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleetdrift.metadata" (list . "observability-metrics-custom-allowlist") | nindent 2 }}
data:
  uwl_metrics_list.yaml: |
    matches:
      - __name__=~"fleetdrift[_:].+"
      - __name__=~"process_cpu_seconds_total|process_resident_memory_bytes|go_goroutines",job="fleetdrift"
{{- end }}
