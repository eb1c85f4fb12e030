{{- if eq .Values.stack "kube-prometheus-stack" }}
{{- if .Values.kubePrometheusStack.certManager }}
---
# Prometheus trusts exactly this certificate, from the same Secret.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  secretName: fleetdrift-tls
  # The server name of a long namespace would exceed the 64 bytes of a common name.
  commonName: fleetdrift
  dnsNames: [{{ include "fleetdrift.serverName" . }}]
  issuerRef: {name: fleetdrift}
{{- end }}
{{- if .Values.kubePrometheusStack.dashboards }}
{{- range $path, $dashboard := .Files.Glob "generated/fleetdrift-*.json" }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleetdrift.metadata" (list $ (base $path | trimSuffix ".json" | replace "fleetdrift-" "fleetdrift-dashboard-")) | nindent 2 }}
    grafana_dashboard: "1"
data:
  {{ base $path }}: {{ toString $dashboard | toJson }}
{{- end }}
{{- end }}
{{- end }}
