{{- include "fleetdrift.restoreEmptyMaps" . -}}
{{- $reading := include "fleetdrift.reading" . | fromJson -}}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
---
{{ include "fleetdrift.reader" (list . "" $reading.rights) }}
---
# TokenReview and SubjectAccessReview, with which the exporter vets its callers.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {{- include "fleetdrift.clusterMetadata" (list . "-auth-delegator") | nindent 2 }}
{{ include "fleetdrift.boundToExporter" (list . "ClusterRole" "system:auth-delegator") }}
{{- if and .Values.manifestWorks (has "delivery" $reading.names) }}
---
{{ include "fleetdrift.reader" (list . "-manifest-works" (.Files.Get "generated/rights.yaml" | fromYaml).manifestWorks) }}
{{- end }}
