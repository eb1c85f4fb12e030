name: >-
  A dead aggregated API holds rowan, and a finalizer on something inside holds sorrel. The InfraEnv that holds teak is itself in the
  input, so it is reported and its namespace is not. tupelo was deleted only ten minutes ago.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_deletion_stuck, severity: warning, since: "2026-10-18T12:30:00Z", labels: {name: rowan, reason: DiscoveryFailed, kind: Namespace}}
  - {check: object_deletion_stuck, severity: warning, since: "2026-10-20T07:30:00Z", labels: {name: sorrel, reason: ContentRemains, kind: Namespace}}
  - {check: object_deletion_stuck, severity: warning, since: "2026-10-20T10:00:00Z", labels: {object_namespace: teak, name: teak, reason: Finalizer, kind: InfraEnv}}
