name: >-
  An ACM 2.4 hub: v1alpha1 placements, sets with an empty spec, no taints, and a registry that writes only the label. A missing
  annotation and a missing toleration are normal here.
objectFiles: [objects.yaml]
at: 2022-04-02T08:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings: []
