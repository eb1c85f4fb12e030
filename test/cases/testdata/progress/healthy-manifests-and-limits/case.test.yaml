name: >-
  Manifests that were never applied have no status and no creation time. An operator has been Degraded, a host inspecting and a host
  deleting for exactly their limits. A CSV has a full log, but succeeded within it and is installing again.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings: []
