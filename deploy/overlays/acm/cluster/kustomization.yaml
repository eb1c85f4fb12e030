# What each managed cluster gets. `make generate` wraps it in ../policy.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../openshift
  - allowlist.yaml
