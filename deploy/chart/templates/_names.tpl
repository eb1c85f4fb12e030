{{/*
Objects in the namespace have fixed names, because the commands in alerts and runbooks use them.
Cluster-scoped ones begin with this, so that two releases do not collide.
*/}}
{{- define "fleetdrift.prefix" -}}
{{- ternary .Release.Name (printf "%s-fleetdrift" .Release.Name) (contains "fleetdrift" .Release.Name) -}}
{{- end -}}

{{- define "fleetdrift.selector" -}}
app.kubernetes.io/name: fleetdrift
{{- end -}}

{{- define "fleetdrift.labels" -}}
{{ include "fleetdrift.selector" . }}
{{- if eq .Values.stack "kube-prometheus-stack" }}
release: {{ .Values.kubePrometheusStack.release | quote }}
{{- end }}
{{- end -}}

{{/* The metadata of an object in the release's namespace. It takes the root and a name. */}}
{{- define "fleetdrift.metadata" -}}
{{- $root := first . -}}
name: {{ last . | quote }}
namespace: {{ $root.Release.Namespace | quote }}
labels: {{- include "fleetdrift.labels" $root | nindent 2 }}
{{- end -}}

{{/* The metadata of a cluster-scoped object. It takes the root and the end of the name. */}}
{{- define "fleetdrift.clusterMetadata" -}}
{{- $root := first . -}}
name: {{ include "fleetdrift.prefix" $root }}{{ last . }}
labels: {{- include "fleetdrift.labels" $root | nindent 2 }}
{{- end -}}

{{- define "fleetdrift.serverName" -}}
fleetdrift.{{ .Release.Namespace }}.svc
{{- end -}}

{{/* The end of a binding to the exporter. It takes the root, and the kind and the name of a role. */}}
{{- define "fleetdrift.boundToExporter" -}}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ index . 1 }}
  name: {{ index . 2 }}
subjects:
  - kind: ServiceAccount
    name: fleetdrift
    namespace: {{ (first .).Release.Namespace | quote }}
{{- end -}}
