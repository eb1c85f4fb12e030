name: >-
  Four registries report success but cannot be relied on: a misspelt placement, a placement with no binding, a toleration that runs
  out, and a pull secret name with a dot, which consumers cannot parse.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  placement_cluster_unselected: ok
  placement_misconfigured: ok
  placement_unsatisfied: ok
  placement_decision_stale: ok
  image_registry_cluster_uncovered: ok
  image_registry_misconfigured: ok
findings:
  - {check: placement_misconfigured, severity: warning, since: unknown, labels: {object_namespace: lab-mirrors, name: lab, reason: NoBinding}}
  - {check: image_registry_misconfigured, severity: warning, since: unknown, labels: {object_namespace: lab-mirrors, name: lab-mirror, reason: PlacementBroken}}
  - {check: image_registry_misconfigured, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: shed-mirror, reason: UnusableName}}
  - {check: image_registry_misconfigured, severity: warning, since: unknown, labels: {object_namespace: mirrors, name: typo, reason: PlacementNotFound}}
  - {check: image_registry_misconfigured, severity: warning, since: "2025-08-04T09:00:00Z", labels: {object_namespace: mirrors, name: yard-mirror, reason: UnreachableNotTolerated}}
