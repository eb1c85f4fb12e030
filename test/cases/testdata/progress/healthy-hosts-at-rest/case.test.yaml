name: >-
  A spare, a detached host with an old error count, an externally provisioned and an unmanaged one, a paused one in error, one that
  is queued, and one that has run the discovery image for a month. An inspection began 20 minutes ago on an old host. Unbound agents
  may be disconnected or unapproved. fig's install is held while its hardware is in transit.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings: []
