{{- include "fleetdrift.restoreEmptyMaps" . -}}
{{- $platform := eq .Values.stack "openshift-platform" -}}
# Read again at every TLS handshake, and so is the certificate.
apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift-web") | nindent 2 }}
data:
  web.yaml: |
    tls_server_config:
      cert_file: /etc/fleetdrift/tls/tls.crt
      key_file: /etc/fleetdrift/tls/tls.key
      {{- if $platform }}{{/* The exporter verifies client certificates itself, so that the probes need none. */}}
      client_auth_type: RequestClientCert
      {{- end }}
    http_server_config:
      http2: false
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels: {{- include "fleetdrift.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "fleetdrift.selector" . | nindent 8 }}
      {{- if .Values.workloadPartitioning }}
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
      {{- end }}
    spec:
      serviceAccountName: fleetdrift
      {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" "priorityClassName" }}
      {{- with get $.Values $field }}
      {{- dict $field . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      # There is no runAsUser or fsGroup: OpenShift assigns them, and the image has a numeric user.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: fleetdrift
          {{- with .Values.image }}
          image: {{ print .repository (ternary (print ":" (.tag | default $.Chart.AppVersion)) (print "@" .digest) (empty .digest)) | quote }}
          {{- with .pullPolicy }}
          imagePullPolicy: {{ . }}
          {{- end }}
          {{- end }}
          args:
            - serve
            - --web.listen-address=:9874
            - --web.config.file=/etc/fleetdrift/web/web.yaml
            - --web.authorize
            {{- if $platform }}
            - --web.client-certificates
            {{- end }}
            - --preset={{ .Values.preset }}
            {{- range $name, $on := .Values.collectors }}
            - --{{ if not $on }}no-{{ end }}collector.{{ $name }}
            {{- end }}
            {{- with .Values.skipKinds }}
            - --progress.skip={{ join "," . }}
            {{- end }}
            {{- if .Values.manifestWorks }}
            - --delivery.manifest-works
            {{- end }}
            {{- if .Values.checks }}
            - --checks=/etc/fleetdrift/checks
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          ports:
            - name: https
              containerPort: 9874
          livenessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            timeoutSeconds: 5
            periodSeconds: 20
          readinessProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            timeoutSeconds: 5
          {{- /* A limit that is set alone is also the request, which could otherwise exceed it. */}}
          {{- $requests := dict "cpu" "10m" "memory" (ternary "256Mi" "64Mi" (eq .Values.preset "hub")) }}
          {{- with dig "limits" "memory" "" .Values.resources }}
          {{- $_ := set $requests "memory" . }}
          {{- end }}
          resources: {{- mergeOverwrite (dict "requests" $requests) .Values.resources | toYaml | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: web, mountPath: /etc/fleetdrift/web, readOnly: true}
            - {name: tls, mountPath: /etc/fleetdrift/tls, readOnly: true}
            {{- if .Values.checks }}
            - {name: checks, mountPath: /etc/fleetdrift/checks, readOnly: true}
            {{- end }}
      volumes:
        - {name: web, configMap: {name: fleetdrift-web}}
        - {name: tls, secret: {secretName: fleetdrift-tls}}
        {{- if .Values.checks }}
        - {name: checks, configMap: {name: fleetdrift-checks}}
        {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "fleetdrift.metadata" (list . "fleetdrift") | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "fleetdrift.selector" . | nindent 6 }}
