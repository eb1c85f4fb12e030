# What the overlay kube-prometheus-stack built at 0cc73dc, with one rule for all and with empty dashboards.
apiVersion: v1
kind: Namespace
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/warn: restricted, release: kube-prometheus-stack}
  name: fleetdrift
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  labels: {release: kube-prometheus-stack}
  name: fleetdrift-scraper
  namespace: fleetdrift
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
rules:
- apiGroups: [clcm.openshift.io]
  resources: [provisioningrequests]
  verbs: [list, watch]
- apiGroups: [cluster.open-cluster-management.io]
  resources: [managedclusters, managedclustersetbindings, managedclustersets, placementdecisions, placements]
  verbs: [list, watch]
- apiGroups: [cluster.x-k8s.io]
  resources: [machines, machinesets]
  verbs: [list, watch]
- apiGroups: [config.openshift.io]
  resources: [infrastructures]
  verbs: [list, watch]
- apiGroups: [imageregistry.open-cluster-management.io]
  resources: [managedclusterimageregistries]
  verbs: [list, watch]
- apiGroups: [infrastructure.cluster.x-k8s.io]
  resources: [awsmachines, awsmachinetemplates, ibmpowervsmachines, ibmpowervsmachinetemplates, openstackmachines, openstackmachinetemplates]
  verbs: [list, watch]
- apiGroups: [machine.openshift.io]
  resources: [machines, machinesets]
  verbs: [list, watch]
- apiGroups: [metal3.io]
  resources: [provisionings]
  verbs: [list, watch]
- apiGroups: [o2ims.provisioning.oran.org]
  resources: [provisioningrequests]
  verbs: [list, watch]
- apiGroups: [siteconfig.open-cluster-management.io]
  resources: [clusterinstances]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift-findings-reader
rules:
- nonResourceURLs: [/fleetdrift/findings]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift-metrics-reader
rules:
- nonResourceURLs: [/metrics]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: fleetdrift}
subjects:
- {kind: ServiceAccount, name: fleetdrift, namespace: fleetdrift}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift-auth-delegator
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: 'system:auth-delegator'}
subjects:
- {kind: ServiceAccount, name: fleetdrift, namespace: fleetdrift}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels: {release: kube-prometheus-stack}
  name: fleetdrift-scraper
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: fleetdrift-metrics-reader}
subjects:
- {kind: ServiceAccount, name: fleetdrift-scraper, namespace: fleetdrift}
---
apiVersion: v1
data: {fleetdrift-health.json: '{}'}
kind: ConfigMap
metadata:
  labels: {grafana_dashboard: '1', release: kube-prometheus-stack}
  name: fleetdrift-dashboard-health
  namespace: fleetdrift
---
apiVersion: v1
data: {fleetdrift-machines.json: '{}'}
kind: ConfigMap
metadata:
  labels: {grafana_dashboard: '1', release: kube-prometheus-stack}
  name: fleetdrift-dashboard-machines
  namespace: fleetdrift
---
apiVersion: v1
data: {fleetdrift-overview.json: '{}'}
kind: ConfigMap
metadata:
  labels: {grafana_dashboard: '1', release: kube-prometheus-stack}
  name: fleetdrift-dashboard-overview
  namespace: fleetdrift
---
apiVersion: v1
data: {fleetdrift-placement.json: '{}'}
kind: ConfigMap
metadata:
  labels: {grafana_dashboard: '1', release: kube-prometheus-stack}
  name: fleetdrift-dashboard-placement
  namespace: fleetdrift
---
apiVersion: v1
data: {fleetdrift-slo.json: '{}'}
kind: ConfigMap
metadata:
  labels: {grafana_dashboard: '1', release: kube-prometheus-stack}
  name: fleetdrift-dashboard-slo
  namespace: fleetdrift
---
apiVersion: v1
data: {web.yaml: "tls_server_config:\n  cert_file: /etc/fleetdrift/tls/tls.crt\n  key_file: /etc/fleetdrift/tls/tls.key\nhttp_server_config:\n  http2: false\n"}
kind: ConfigMap
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift-web
  namespace: fleetdrift
---
apiVersion: v1
kind: Secret
metadata:
  annotations: {kubernetes.io/service-account.name: fleetdrift-scraper}
  labels: {release: kube-prometheus-stack}
  name: fleetdrift-scraper
  namespace: fleetdrift
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: Service
metadata:
  annotations: {service.beta.openshift.io/serving-cert-secret-name: fleetdrift-tls}
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  ports:
  - {name: https, port: 9874, targetPort: https}
  selector: {app.kubernetes.io/name: fleetdrift}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: fleetdrift}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fleetdrift}
    spec:
      containers:
      - args: [serve, '--web.listen-address=:9874', --web.config.file=/etc/fleetdrift/web/web.yaml, --web.authorize]
        image: localhost/fleetdrift:dev
        livenessProbe:
          httpGet: {path: /healthz, port: https, scheme: HTTPS}
          periodSeconds: 20
          timeoutSeconds: 5
        name: fleetdrift
        ports:
        - {containerPort: 9874, name: https}
        readinessProbe:
          httpGet: {path: /readyz, port: https, scheme: HTTPS}
          timeoutSeconds: 5
        resources:
          requests: {cpu: 10m, memory: 96Mi}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          readOnlyRootFilesystem: true
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {mountPath: /etc/fleetdrift/web, name: web, readOnly: true}
        - {mountPath: /etc/fleetdrift/tls, name: tls, readOnly: true}
      nodeSelector: {kubernetes.io/os: linux}
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      serviceAccountName: fleetdrift
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app.kubernetes.io/name: fleetdrift}
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - configMap: {name: fleetdrift-web}
        name: web
      - name: tls
        secret: {secretName: fleetdrift-tls}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: fleetdrift}
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  labels: {release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  commonName: fleetdrift.fleetdrift.svc
  dnsNames: [fleetdrift.fleetdrift.svc]
  issuerRef: {name: fleetdrift}
  secretName: fleetdrift-tls
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  labels: {release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  selfSigned: {}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  labels: {openshift.io/prometheus-rule-evaluation-scope: leaf-prometheus, release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  groups:
  - name: fleetdrift.findings
    rules:
    - alert: FleetDriftProvisioningRequestDisagreement
      annotations: {description: '{{ with $labels.cluster }}[{{ . }}] {{ end }}ProvisioningRequest {{ $labels.name }}{{ with $labels.target_cluster }} (cluster {{ . }}){{ end }}: {{ $labels.reason }}. {{ if eq $labels.reason "FailureNotReported" }}The first unfinished condition is a failure, yet the phase is pending, progressing or fulfilled.{{ else if eq $labels.reason "CompletionNotReported" }}The conditions say that the cluster is installed, yet the phase says that it is still being worked on.{{ else if eq $labels.reason "FulfilledTooEarly" }}The phase is fulfilled while a condition is still in progress.{{ else if eq $labels.reason "SpecNotObserved" }}The controller has not seen the request, or its latest edit.{{ else if eq $labels.reason "InstallStatusStale" }}ClusterProvisioned is no longer a copy of the ClusterInstance''s Provisioned condition.{{ else if eq $labels.reason "InstalledAfterTimeout" }}The request gave up on a timeout, but its cluster then finished installing.{{ end }}
          It has stood for {{ $value | humanizeDuration }}. First run: oc get provisioningrequests.clcm.openshift.io {{ $labels.name }} -o yaml', runbook_url: 'https://github.com/fleetdrift/fleetdrift/blob/main/alerts/runbooks/FleetDriftProvisioningRequestDisagreement.md', summary: A ProvisioningRequest's phase and conditions disagree.}
      expr: 'max without (instance, pod) (last_over_time(fleetdrift_provisioning_request_disagreement_seconds{reason=~"FailureNotReported|CompletionNotReported|FulfilledTooEarly|SpecNotObserved|InstallStatusStale|InstalledAfterTimeout"}[5m]))

        and

        max without (instance, pod) (max_over_time(fleetdrift_provisioning_request_disagreement_seconds{reason=~"FailureNotReported|CompletionNotReported|FulfilledTooEarly|SpecNotObserved|InstallStatusStale|InstalledAfterTimeout"}[20m])) > 900'
      for: 6m
      labels: {severity: warning}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels: {release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  endpoints:
  - authorization:
      credentials: {key: token, name: fleetdrift-scraper}
    interval: 30s
    port: https
    scheme: https
    tlsConfig:
      ca:
        secret: {key: ca.crt, name: fleetdrift-tls}
      serverName: fleetdrift.fleetdrift.svc
  selector:
    matchLabels: {app.kubernetes.io/name: fleetdrift}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels: {app.kubernetes.io/name: fleetdrift, release: kube-prometheus-stack}
  name: fleetdrift
  namespace: fleetdrift
spec:
  ingress:
  - from:
    - namespaceSelector: {}
      podSelector:
        matchLabels: {app.kubernetes.io/name: prometheus}
    ports:
    - {port: 9874, protocol: TCP}
  podSelector:
    matchLabels: {app.kubernetes.io/name: fleetdrift}
  policyTypes: [Ingress]
