{{- if eq .Values.stack "openshift-platform" -}}
# Lets the platform's Prometheus find the pods.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{- include "fleetdrift.metadata" (list . .Values.platform.discoveryRole) | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [services, endpoints, pods]
    verbs: [get, list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {{- include "fleetdrift.metadata" (list . .Values.platform.discoveryRole) | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ .Values.platform.discoveryRole | quote }}
subjects:
  - {kind: ServiceAccount, name: prometheus-k8s, namespace: openshift-monitoring}
---
# Its client certificate names this ServiceAccount.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {{- include "fleetdrift.clusterMetadata" (list . "-platform-scraper") | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "fleetdrift.prefix" . }}-metrics-reader
subjects:
  - {kind: ServiceAccount, name: prometheus-k8s, namespace: openshift-monitoring}
---
# Lets the exporter read the one ConfigMap that holds the CA of that certificate.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {{- include "fleetdrift.clusterMetadata" (list . "-client-ca") | nindent 2 }}
  namespace: kube-system
{{ include "fleetdrift.boundToExporter" (list . "Role" "extension-apiserver-authentication-reader") }}
{{- end }}
