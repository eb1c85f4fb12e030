# Lets the exporter read ManifestWorks, which hold credentials. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - reader.yaml
patches:
  - target: {kind: Deployment, name: fleetdrift}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --delivery.manifest-works
