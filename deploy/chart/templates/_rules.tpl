{{/*
The rules are written in Go, in the package alerts. The chart has them as forms, in
generated/rules.yaml, and these templates fill in the blanks from the values.
*/}}

{{/* The seconds of a duration such as 1h30m. */}}
{{- define "fleetdrift.seconds" -}}
{{- $units := dict "s" 1 "m" 60 "h" 3600 "d" 86400 "w" 604800 "y" 31536000 -}}
{{- $sum := 0 -}}
{{- range regexFindAll "[0-9]+[a-z]" . -1 -}}
  {{- $sum = add $sum (mul (regexFind "[0-9]+" . | atoi) (get $units (trunc -1 .))) -}}
{{- end -}}
{{- $sum -}}
{{- end -}}

{{/* A threshold in seconds. It takes the values' thresholds, a key, and the seconds to give if that key is not set. */}}
{{- define "fleetdrift.threshold" -}}
{{- with get (first .) (index . 1) -}}{{ include "fleetdrift.seconds" . }}{{- else -}}{{ last . | int64 }}{{- end -}}
{{- end -}}

{{/* A text with each blank @NAME+N@ filled in. It takes the text, NAME, and the seconds to which N is added. */}}
{{- define "fleetdrift.fill" -}}
{{- $text := first . -}}
{{- $seconds := last . | int64 -}}
{{- range regexFindAll (printf "@%s[+][0-9]+@" (index . 1)) $text -1 | uniq -}}
  {{- $text = replace . (add $seconds (regexFind "[0-9]+" . | atoi) | toString) $text -}}
{{- end -}}
{{- $text -}}
{{- end -}}

{{/* The expression of an alert on findings with its clocks filled in. It takes thresholds, form, rule and critical. */}}
{{- define "fleetdrift.clocks" -}}
{{- $expr := .rule.expr -}}
{{- $longest := 0 -}}
{{- range $index, $clock := .form.clocks -}}
  {{- $thresholds := list -}}
  {{- $reasons := dict -}}
  {{- range $clock.reasons -}}
    {{- $ofAlert := include "fleetdrift.threshold" (list $.thresholds $.rule.alert .after) -}}
    {{- $seconds := include "fleetdrift.threshold" (list $.thresholds (print $.rule.alert "/" .reason) $ofAlert) -}}
    {{- $thresholds = append $thresholds $seconds | uniq -}}
    {{- $_ := set $reasons $seconds (append (get $reasons $seconds | default list) .reason) -}}
    {{- $longest = max $longest $seconds -}}
  {{- end -}}
  {{- $several := gt (len $thresholds) 1 -}}
  {{- $terms := list -}}
  {{- range $thresholds -}}
    {{- $term := and $.critical $clock.criticalTerm | default $clock.term -}}
    {{- $matcher := ternary (get $reasons . | join "|" | printf "{reason=~%q}") "" $several -}}
    {{- $terms = append $terms (include "fleetdrift.fill" (list (replace "@REASONS@" $matcher $term) "THRESHOLD" .)) -}}
  {{- end -}}
  {{- $expr = replace (printf "@CLOCK%d@" $index) (join "\nor " $terms | printf (ternary "(%s)" "%s" $several)) $expr -}}
{{- end -}}
{{- include "fleetdrift.fill" (list $expr "LONGEST" $longest) -}}
{{- end -}}

{{/* A text with or without the parts that compact rules do without. It takes the text, and whether rules are compact. */}}
{{- define "fleetdrift.details" -}}
{{- regexReplaceAll "(?s)@DETAIL@(.*?)@END@" (first .) (ternary "" "${1}" (last .)) -}}
{{- end -}}

{{/* One rule, as JSON. It takes root, form, and absence, which is the threshold of the alert on an absent exporter. */}}
{{- define "fleetdrift.rule" -}}
{{- $values := .root.Values.alerts -}}
{{- $name := .form.rule.alert | default "" -}}
{{- $severity := get $values.severities $name | default (dig "labels" "severity" "" .form.rule) -}}
{{- $critical := eq $severity "critical" -}}
{{- $rule := and $critical .form.critical | default .form.rule | deepCopy -}}
{{- $expr := include "fleetdrift.clocks" (dict "thresholds" $values.thresholds "form" .form "rule" $rule "critical" $critical) -}}
{{- $expr = include "fleetdrift.fill" (list $expr "ABSENCE" .absence) -}}
{{- if $name -}}
  {{- $added := deepCopy $values.labels -}}
  {{- $description := include "fleetdrift.details" (list $rule.annotations.description $values.compact) -}}
  {{- if $values.cluster -}}
    {{- $_ := set $added "cluster" $values.cluster -}}
    {{- $description = trimPrefix "{{ with $labels.cluster }}[{{ . }}] {{ end }}" $description -}}
  {{- end -}}
  {{- if $values.compact -}}
    {{- $description = $description | replace "{{ " "{{" | replace " }}" "}}" -}}
    {{- $expr = $expr | replace " (instance, pod) " "(instance,pod)" -}}
  {{- end -}}
  {{- with $values.cluster }}{{ $description = printf "[%s] %s" . $description }}{{ end -}}
  {{- $expr = replace "@LABELS@" (prepend (keys $added | sortAlpha) "" | join ", ") $expr -}}
  {{- $_ := mergeOverwrite $rule.labels $added (dict "severity" $severity) -}}
  {{- if eq ($rule.labels.namespace | default "") "@NAMESPACE@" -}}
    {{- $_ := set $rule.labels "namespace" .root.Release.Namespace -}}
  {{- end -}}
  {{- $_ := set $rule.annotations "description" (replace "@NAMESPACE@" .root.Release.Namespace $description) -}}
  {{- if and $values.exporterURL $rule.annotations.runbook -}}
    {{- $_ := set $rule.annotations "runbook_url" (print (trimSuffix "/" $values.exporterURL) "/runbooks/" (splitList " " $rule.annotations.runbook | last)) -}}
    {{- $_ := unset $rule.annotations "runbook" -}}
  {{- end -}}
  {{- if and (not .form.clocks) (hasKey $values.thresholds $name) -}}
    {{- $_ := set $rule "for" (get $values.thresholds $name) -}}
  {{- end -}}
  {{- /* A compact rule is not held while its check is blind. This outlasts the wait of the alert that says so. */ -}}
  {{- if and $values.compact .form.clocks $rule.keep_firing_for -}}
    {{- $_ := set $rule "keep_firing_for" "20m" -}}
  {{- end -}}
{{- end -}}
{{- set $rule "expr" (include "fleetdrift.details" (list $expr $values.compact)) | toJson -}}
{{- end -}}

{{/* Fails if the values name an alert or a reason that does not exist. It takes the values of alerts, and all forms. */}}
{{- define "fleetdrift.validateAlerts" -}}
{{- $values := first . -}}
{{- $alerts := dict -}}
{{- $timed := dict -}}
{{- range $form := last . -}}
  {{- with $name := $form.rule.alert -}}
    {{- $_ := set $alerts $name true -}}
    {{- if or $form.after $form.clocks }}{{ $_ := set $timed $name true }}{{ end -}}
    {{- range $form.clocks }}{{ range .reasons }}{{ $_ := set $timed (print $name "/" .reason) true }}{{ end }}{{ end -}}
    {{- range $form.labels -}}
      {{- if hasKey $values.labels . }}{{ fail (printf "alerts.labels: %q is a label that tells the alerts of %s apart" . $name) }}{{ end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- range $key, $names := dict "disabled" $values.disabled "severities" (keys $values.severities) -}}
  {{- range $names -}}
    {{- if not (hasKey $alerts .) }}{{ fail (printf "alerts.%s: there is no alert %q; docs/reference.md lists them" $key .) }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- range keys $values.thresholds -}}
  {{- if not (hasKey $timed .) }}{{ fail (printf "alerts.thresholds: %q is not an alert with a threshold, or one of its reasons; docs/reference.md lists them" .) }}{{ end -}}
{{- end -}}
{{- end -}}
