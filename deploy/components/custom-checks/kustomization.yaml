# Runs the checks in the ConfigMap fleetdrift-checks. See docs/custom-checks.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: {kind: Deployment, name: fleetdrift}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --checks=/etc/fleetdrift/checks
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: checks, mountPath: /etc/fleetdrift/checks, readOnly: true}
      - op: add
        path: /spec/template/spec/volumes/-
        value: {name: checks, configMap: {name: fleetdrift-checks}}
