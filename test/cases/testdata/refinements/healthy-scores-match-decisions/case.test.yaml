name: >-
  The decision is right. An expired score still counts, and || absorbs the error of a missing score object. Rightly left out: a
  score of exactly 50, a tainted cluster at 10, an object with no scores, and a cluster that has only an object of another name.
objectFiles: [objects.yaml]
at: 2026-08-10T12:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: not_applicable
  image_registry_misconfigured: not_applicable
findings: []
