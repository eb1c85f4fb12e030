{{- with .Values.checks -}}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleetdrift.metadata" (list $ "fleetdrift-checks") | nindent 2 }}
data: {{- toYaml .files | nindent 2 }}
---
{{ include "fleetdrift.reader" (list $ "-checks" .rights) }}
{{- end }}
