apiVersion: v1
kind: ServiceAccount
metadata:
  name: fleetdrift
---
# TokenReview and SubjectAccessReview, with which the exporter vets its callers.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: fleetdrift-auth-delegator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:auth-delegator
subjects:
  - kind: ServiceAccount
    name: fleetdrift
    namespace: fleetdrift
---
# For scrapers. A right to /metrics would also open the API server's own metrics.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: fleetdrift-metrics-reader
rules:
  - nonResourceURLs: [/fleetdrift/metrics]
    verbs: [get]
---
# For people who read the findings page. Nobody is bound to it by default.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: fleetdrift-findings-reader
rules:
  - nonResourceURLs: [/fleetdrift/findings]
    verbs: [get]
