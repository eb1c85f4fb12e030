# What each managed cluster gets. `make generate` wraps it in ../policy.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../namespace
  - manifests.yaml
patches:
  - target: {kind: Namespace}
    patch: |
      - op: add
        path: /metadata/annotations
        value: {workload.openshift.io/allowed: management}
