name: >-
  acacia hibernates, with its add-ons and a SyncSet that failed before it slept. balsa woke ten minutes ago after a week. cherry is
  70 minutes into a cloud install. damson missed its leases twelve minutes ago, and one of its add-ons cannot finish being deleted
  until it returns. An administrator has denied ebony.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings: []
