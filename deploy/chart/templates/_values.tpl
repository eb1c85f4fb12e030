{{/* Helm drops a map whose last entry is commented out. This puts an empty one in its place. */}}
{{- define "fleetdrift.restoreEmptyMaps" -}}
{{- range list "collectors" "resources" "checks" "onCall" -}}
  {{- $_ := set $.Values . (get $.Values . | default dict) -}}
{{- end -}}
{{- range list "thresholds" "severities" "labels" -}}
  {{- $_ := set $.Values.alerts . (get $.Values.alerts . | default dict) -}}
{{- end -}}
{{- end -}}
