{{- include "fleetdrift.restoreEmptyMaps" . -}}
# For people who read the page.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {{- include "fleetdrift.clusterMetadata" (list . "-findings-reader") | nindent 2 }}
rules:
  - nonResourceURLs: [/fleetdrift/findings]
    verbs: [get]
---
# This is not part of the ClusterRole, which would then open the ports of every pod in the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift-on-call") | nindent 2 }}
rules:
  {{- if .Values.route.enabled }}
  - apiGroups: [route.openshift.io]
    resources: [routes]
    resourceNames: [fleetdrift]
    verbs: [get]
  {{- else }}
  - apiGroups: [""]
    resources: [services]
    resourceNames: [fleetdrift]
    verbs: [get]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
  # A client that uses WebSockets needs get, and one that uses SPDY needs create.
  - apiGroups: [""]
    resources: [pods/portforward]
    verbs: [get, create]
  {{- end }}
{{- with .Values.onCall.groups }}
{{- $subjects := list }}
{{- range . }}
{{- $subjects = append $subjects (dict "apiGroup" "rbac.authorization.k8s.io" "kind" "Group" "name" .) }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {{- include "fleetdrift.clusterMetadata" (list $ "-on-call-groups") | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "fleetdrift.prefix" $ }}-findings-reader
subjects: {{- toYaml $subjects | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {{- include "fleetdrift.metadata" (list $ "fleetdrift-on-call-groups") | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: fleetdrift-on-call
subjects: {{- toYaml $subjects | nindent 2 }}
{{- end }}
{{- if .Values.route.enabled }}
{{- if eq .Values.stack "kube-prometheus-stack" }}{{ fail "route.enabled needs an OpenShift stack, whose certificate the router trusts" }}{{ end }}
---
# The router trusts the service CA, which signs the exporter's certificate.
apiVersion: route.openshift.io/v1
kind: Route
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  {{- with .Values.route.host }}
  host: {{ quote . }}
  {{- end }}
  to: {kind: Service, name: fleetdrift}
  port: {targetPort: https}
  tls: {termination: reencrypt, insecureEdgeTerminationPolicy: Redirect}
{{- end }}
