# OpenShift's platform monitoring. Red Hat supports this for its own and
# certified components only; prefer the openshift overlay.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../namespace
  - manifests.yaml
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
