{{/*
What the exporter reads under these values, as JSON: the names of the
collectors and of the progress collector's kinds, and the rights that they need.
*/}}
{{- define "fleetdrift.reading" -}}
{{- $names := list -}}
{{- $rights := list -}}
{{- $onHub := eq .Values.preset "hub" -}}
{{- range (.Files.Get "generated/rights.yaml" | fromYaml).collectors -}}
  {{- if dig .name (or $onHub (not .hubOnly)) $.Values.collectors -}}
    {{- $names = append $names .name -}}
    {{- $rights = concat $rights (.rights | default list) -}}
    {{- range .kinds -}}
      {{- if and (or $onHub (not .hubOnly)) (not (has .name $.Values.skipKinds)) -}}
        {{- $names = append $names .name -}}
        {{- $rights = concat $rights .rights -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- if not (or $names .Values.checks) -}}
  {{- fail "collectors: every collector is turned off" -}}
{{- end -}}
{{- dict "names" $names "rights" $rights | toJson -}}
{{- end -}}

{{/* A ClusterRole and its binding to the exporter. It takes the root, the end of their name, and rules, which may overlap. */}}
{{- define "fleetdrift.reader" -}}
{{- $root := first . -}}
{{- $merged := dict -}}
{{- range last . -}}
  {{- $key := print .apiGroups .verbs (empty .resourceNames) -}}
  {{- $rule := get $merged $key | default (pick . "apiGroups" "verbs") -}}
  {{- range $field, $values := pick . "resources" "resourceNames" -}}
    {{- $_ := set $rule $field (concat (get $rule $field | default list) $values | uniq | sortAlpha) -}}
  {{- end -}}
  {{- $_ := set $merged $key $rule -}}
{{- end -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {{- include "fleetdrift.clusterMetadata" (list $root (index . 1)) | nindent 2 }}
rules:
  {{- range $merged }}
  - {{ toYaml . | indent 4 | trim }}
  {{- else }} []
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {{- include "fleetdrift.clusterMetadata" (list $root (index . 1)) | nindent 2 }}
{{ include "fleetdrift.boundToExporter" (list $root "ClusterRole" (print (include "fleetdrift.prefix" $root) (index . 1))) }}
{{- end -}}
