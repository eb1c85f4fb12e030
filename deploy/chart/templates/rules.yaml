{{- include "fleetdrift.restoreEmptyMaps" . -}}
{{- $builtIn := .Files.Get "generated/rules.yaml" | fromYaml -}}
{{- $forms := concat $builtIn.rules (.Values.checks.rules | default list) -}}
{{- include "fleetdrift.validateAlerts" (list .Values.alerts $forms) -}}
{{- if .Values.alerts.enabled -}}
{{- $absence := include "fleetdrift.threshold" (list .Values.alerts.thresholds "FleetDriftExporterAbsent" $builtIn.absence) -}}
{{- $read := (include "fleetdrift.reading" . | fromJson).names -}}
{{- if not .Values.alerts.compact }}{{ $read = append $read "details" }}{{ end -}}
{{- $groups := list -}}
{{- range $form := $forms -}}
  {{- $needed := empty $form.needs -}}
  {{- range $form.needs }}{{ $needed = or $needed (has . $read) }}{{ end -}}
  {{- if and $needed (not (has $form.rule.alert $.Values.alerts.disabled)) -}}
    {{- if or (empty $groups) (ne (last $groups).name $form.group) -}}
      {{- $groups = append $groups (merge (dict "name" $form.group "rules" list) (pick $form "interval")) -}}
    {{- end -}}
    {{- $rule := include "fleetdrift.rule" (dict "root" $ "form" $form "absence" $absence) | fromJson -}}
    {{- $_ := set (last $groups) "rules" (append (last $groups).rules $rule) -}}
  {{- end -}}
{{- end -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- $metadata := include "fleetdrift.metadata" (list . "fleetdrift") | fromYaml }}
  {{- merge $metadata (dict "labels" $builtIn.labels) | toYaml | nindent 2 }}
spec:
  groups: {{- toYaml $groups | nindent 4 }}
{{- end }}
