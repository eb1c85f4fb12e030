apiVersion: v1
kind: ServiceAccount
metadata:
  name: fleetdrift-scraper
  namespace: fleetdrift
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: fleetdrift-scraper
  namespace: fleetdrift
  annotations:
    kubernetes.io/service-account.name: fleetdrift-scraper
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: fleetdrift-scraper
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: fleetdrift-metrics-reader
subjects:
  - kind: ServiceAccount
    name: fleetdrift-scraper
    namespace: fleetdrift
