# OpenShift's platform monitoring. Red Hat supports this for its own and
# certified components only; prefer the openshift overlay.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
  - ../../../alerts
  - service-monitor.yaml
  - access.yaml
# Point this at the image that you pushed.
images:
  - name: localhost/fleetdrift
    newName: localhost/fleetdrift
    newTag: dev
patches:
  - target: {kind: Namespace}
    patch: |
      - op: add
        path: /metadata/labels/openshift.io~1cluster-monitoring
        value: "true"
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --web.client-certificates
  - path: web-config.yaml
  - target: {kind: NetworkPolicy}
    patch: |
      - op: replace
        path: /spec/ingress/0/from/0/namespaceSelector
        value: {matchLabels: {kubernetes.io/metadata.name: openshift-monitoring}}
