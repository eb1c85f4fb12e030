# OpenShift's user-workload monitoring, which has to be turned on.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - ../../../alerts
components:
  - ../../components/token-scraper
# Point this at the image that you pushed.
images:
  - name: localhost/fleetdrift
    newName: localhost/fleetdrift
    newTag: dev
patches:
  - target: {kind: NetworkPolicy}
    patch: |
      - op: replace
        path: /spec/ingress/0/from/0/namespaceSelector
        value: {matchLabels: {kubernetes.io/metadata.name: openshift-user-workload-monitoring}}
