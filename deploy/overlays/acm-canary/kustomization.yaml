# The acm overlay for the hub's own cluster, and for those labelled fleetdrift.io/canary=true.
# Label more clusters to widen it, and apply the acm overlay to reach them all.
# Name the image in ../acm/kustomization.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../acm
# These two are left out, and not narrowed. Applying this over a whole rollout therefore uninstalls nothing.
patches:
  - target: {kind: Placement|PlacementBinding, name: fleetdrift}
    patch: |
      $patch: delete
      kind: any
      metadata: {name: any}
